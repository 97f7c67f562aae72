#include "book/drafts.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 1 << 10, MOST_DRAFTS = 1 << 27 };

static uint32_t *slot_for(const DraftEntries *drafts, Key key) {
    for (size_t i = key * 0x9E3779B97F4A7C15 >> 32;; i++) {
        uint32_t *slot = &drafts->slots[i & (drafts->slot_count - 1)];
        if (!*slot || drafts->all[*slot - 1].key == key) return slot;
    }
}

DraftEntry *drafts_find(const DraftEntries *drafts, Key key) {
    uint32_t index = drafts->count ? *slot_for(drafts, key) : 0;
    return index ? &drafts->all[index - 1] : NULL;
}

static bool grow(DraftEntries *drafts) {
    if (drafts->count == MOST_DRAFTS) return false;
    size_t slot_count = drafts->slot_count ? 2 * drafts->slot_count : FIRST_SLOT_COUNT;
    DraftEntry *all = realloc(drafts->all, slot_count / 2 * sizeof *all);
    if (!all) return false;
    drafts->all = all;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots) return false;
    free(drafts->slots);
    drafts->slots = slots;
    drafts->slot_count = slot_count;
    for (size_t i = 0; i < drafts->count; i++) *slot_for(drafts, all[i].key) = i + 1;
    return true;
}

DraftEntry *drafts_add(DraftEntries *drafts, Key key) {
    if (2 * drafts->count == drafts->slot_count && !grow(drafts)) return NULL;
    uint32_t *slot = slot_for(drafts, key);
    if (!*slot) {
        drafts->all[drafts->count] = (DraftEntry){.key = key};
        *slot = ++drafts->count;
    }
    return &drafts->all[*slot - 1];
}

void drafts_destroy(DraftEntries *drafts) {
    free(drafts->all);
    free(drafts->slots);
    *drafts = (DraftEntries){0};
}
