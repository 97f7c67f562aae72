/* Arrays that grow at their end. */
#ifndef MATCH_ARRAY_H
#define MATCH_ARRAY_H

#include <stdlib.h>

/* Makes room for one more item, by doubling at each power of two. Returns where the items are now,
 * or NULL if there is no memory. */
static inline void *array_with_room(void *items, size_t count, size_t item_size) {
    return count & (count - 1) ? items : realloc(items, (count ? 2 * count : 1) * item_size);
}

#endif
