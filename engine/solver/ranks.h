/* The order of a node's children: the least rank goes first, and of equals the leftmost. */
#ifndef SOLVER_RANKS_H
#define SOLVER_RANKS_H

#include <string.h>

#include "solver/bitboard/shape.h"

typedef uint16_t EightRanks __attribute__((vector_size(16)));

typedef union {
    EightRanks first_eight;
    uint16_t of[MOST_COLUMNS <= 8 ? 8 : MOST_COLUMNS];
} Ranks;

INLINE void ranks_set(Ranks *ranks, int group, Lanes promise) {
    typedef uint16_t Narrow __attribute__((vector_size(2 * WORDS)));
    Narrow narrow = (0x4000 - __builtin_convertvector(promise, Narrow)) & 0x7fff;
    if (LANES == WORDS) memcpy(&ranks->of[group * LANES], &narrow, sizeof narrow);
    for (int lane = 0; LANES < WORDS && lane < LANES; lane++)
        ranks->of[group * LANES + lane] = narrow[lane * WORDS / LANES];
}

/* The first among those whose bit is set in `live`. */
INLINE int ranks_first(const Ranks *ranks, unsigned live) {
#ifdef HAS_SSE4
    if (MOST_COLUMNS <= 8 || live < 1 << 8) {
        EightRanks bits = {1, 2, 4, 8, 16, 32, 64, 128};
        EightRanks dead = (EightRanks)((bits & (uint16_t)live) == 0);
        return _mm_extract_epi16(_mm_minpos_epu16((__m128i)(ranks->first_eight | dead)), 1);
    }
#endif
    unsigned least = UINT32_MAX;
    for (; live; live &= live - 1) {
        unsigned child = __builtin_ctz(live), rank = ranks->of[child] * MAX_SIDE + child;
        least = rank < least ? rank : least;
    }
    return least % MAX_SIDE;
}

#endif
