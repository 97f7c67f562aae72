/* The order of a node's children: the least rank goes first, and of equals the leftmost. */
#ifndef KERNEL_RANKS_H
#define KERNEL_RANKS_H

#include <string.h>

#include "kernel/lanes.h"

typedef uint16_t Ranks __attribute__((vector_size(16)));

INLINE void ranks_set(Ranks *ranks, int group, Lanes promise) {
    typedef uint16_t Narrow __attribute__((vector_size(2 * LANES)));
    Narrow narrow = (0x4000 - __builtin_convertvector(promise, Narrow)) & 0x7fff;
    memcpy((Narrow *)ranks + group, &narrow, sizeof narrow);
}

/* The first among those whose bit is set in `live`. */
INLINE int ranks_first(Ranks ranks, unsigned live) {
#ifdef LANES_HAVE_SSE4
    ranks |= (Ranks)(((Ranks){1, 2, 4, 8, 16, 32, 64, 128} & (uint16_t)live) == 0);
    return _mm_extract_epi16(_mm_minpos_epu16((__m128i)ranks), 1);
#else
    unsigned least = UINT32_MAX;
    for (; live; live &= live - 1) {
        unsigned child = __builtin_ctz(live), rank = ranks[child] * 8U + child;
        least = rank < least ? rank : least;
    }
    return least % 8;
#endif
}

#endif
