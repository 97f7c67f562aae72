/* Operations on all columns at once. The macros take Bits or Lanes alike. */
#ifndef SOLVER_KERNEL_BITBOARD_COLUMNS_H
#define SOLVER_KERNEL_BITBOARD_COLUMNS_H

#include "solver/kernel/bitboard/shape.h"

#define PLAYABLE(filled) ((SHL(filled, UP) | BOTTOM) & BOARD & ~(filled))

/* Each column up to and including its lowest mark; all of it where there is none. */
#define UP_TO(marks) (((marks) | TOP) ^ SUB((marks) | TOP, BOTTOM))

/* Each column from its lowest mark to the top. */
#define UPWARDS_FROM(marks) ((BOARD & ~UP_TO(marks)) | (marks))

/* The whole of each column that has a mark. */
#define COLUMNS_WITH(marks)                                                                        \
    ({                                                                                             \
        __auto_type tops = TOP & ((marks) | SUB((marks) | TOP, BOTTOM));                           \
        tops | SUB(tops, SHR(tops, HEIGHT - 1));                                                   \
    })

/* The count is at most the height. */
INLINE Bits bottom_rows(int count) {
    if (count <= 0) return bits_of(0);
    return SUB(SHL(BOTTOM, count), BOTTOM);
}

INLINE Lanes mirror(Lanes v) {
    if (IS_STANDARD_SHAPE) return words_reverse(v) >> ACROSS;
    Bits first_column = bits_of(FIRST_BITS(ACROSS));
    Lanes image = v & first_column;
    for (int column = 1; column < WIDTH; column++) {
        v = SHR(v, ACROSS);
        image = SHL(image, ACROSS) | (v & first_column);
    }
    return image;
}

/* Moves the lowest cells of a set, at most one a column, into lanes, keeping their order. */
INLINE Lanes deal(Bitboard *cells) {
#if defined(HAS_DEAL) && LAYOUT != WIDE && MOST_COLUMNS > LANES
    return words_deal(cells);
#else
    Lanes dealt = {0};
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) {
        /* With a lane for every column, each simply keeps its own. */
        Bitboard card = LANES >= MOST_COLUMNS ? (lane < WIDTH ? column_cells(lane) : 0) : *cells;
        for (int word = 0; word < WORDS_PER_LANE; word++)
            dealt[lane * WORDS_PER_LANE + word] = (uint64_t)(card >> 64 * word);
        if (LANES < MOST_COLUMNS) *cells &= *cells - 1;
    }
    if (LANES < MOST_COLUMNS) return dealt ^ WITHOUT_LOWEST(dealt);
    dealt &= bits_of(*cells);
    *cells = 0;
    return dealt;
#endif
}

#endif
