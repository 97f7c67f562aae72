/* The order of a node's children: the least rank goes first, and of equals the leftmost. */
#ifndef SOLVER_KERNEL_RANKS_H
#define SOLVER_KERNEL_RANKS_H

#include <string.h>

#include "solver/kernel/bitboard/shape.h"

typedef uint16_t EightRanks __attribute__((vector_size(16)));

typedef union {
    EightRanks eights[(MOST_COLUMNS + 7) / 8];
    uint16_t of[(MOST_COLUMNS + 7) / 8 * 8];
} Ranks;

INLINE void ranks_set(Ranks *ranks, int group, Lanes score) {
    typedef uint16_t Narrow __attribute__((vector_size(2 * WORDS)));
    Narrow narrow = (0x4000 - __builtin_convertvector(score, Narrow)) & 0x7fff;
    if (LANES == WORDS) memcpy(&ranks->of[group * LANES], &narrow, sizeof narrow);
    for (int lane = 0; LANES < WORDS && lane < LANES; lane++)
        ranks->of[group * LANES + lane] = narrow[lane * WORDS / LANES];
}

/* The first among those whose bit is set in `live`. */
INLINE int ranks_first(const Ranks *ranks, unsigned live) {
#ifdef HAS_SSE4
    unsigned least = UINT32_MAX;
    for (int eight = 0; eight * 8 < MOST_COLUMNS; eight++, live >>= 8) {
        EightRanks bits = {1, 2, 4, 8, 16, 32, 64, 128};
        EightRanks dead = (EightRanks)((bits & (uint16_t)live) == 0);
        unsigned found =
            _mm_cvtsi128_si32(_mm_minpos_epu16((__m128i)(ranks->eights[eight] | dead)));
        unsigned rank = (found << 16 | found >> 16) + 8 * eight;
        least = rank < least ? rank : least;
    }
#else
    unsigned least = UINT32_MAX;
    for (; live; live &= live - 1) {
        unsigned child = __builtin_ctz(live), rank = ranks->of[child] * MAX_SIDE + child;
        least = rank < least ? rank : least;
    }
#endif
    return least % MAX_SIDE;
}

#endif
