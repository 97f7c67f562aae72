#include "book/records.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 1 << 10, MOST_RECORDS = 1 << 27 };

static uint32_t *slot_for(const Records *records, Key key) {
    for (size_t i = key * 0x9E3779B97F4A7C15 >> 32;; i++) {
        uint32_t *slot = &records->slots[i & (records->slot_count - 1)];
        if (!*slot || records->all[*slot - 1].key == key) return slot;
    }
}

Record *records_find(const Records *records, Key key) {
    uint32_t index = records->count ? *slot_for(records, key) : 0;
    return index ? &records->all[index - 1] : NULL;
}

static bool grow(Records *records) {
    if (records->count == MOST_RECORDS) return false;
    size_t slot_count = records->slot_count ? 2 * records->slot_count : FIRST_SLOT_COUNT;
    Record *all = realloc(records->all, slot_count / 2 * sizeof *all);
    if (!all) return false;
    records->all = all;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots) return false;
    free(records->slots);
    records->slots = slots;
    records->slot_count = slot_count;
    for (size_t i = 0; i < records->count; i++) *slot_for(records, all[i].key) = i + 1;
    return true;
}

Record *records_add(Records *records, Key key) {
    if (2 * records->count == records->slot_count && !grow(records)) return NULL;
    uint32_t *slot = slot_for(records, key);
    if (!*slot) {
        records->all[records->count] = (Record){.key = key};
        *slot = ++records->count;
    }
    return &records->all[*slot - 1];
}

void records_destroy(Records *records) {
    free(records->all);
    free(records->slots);
    *records = (Records){0};
}
