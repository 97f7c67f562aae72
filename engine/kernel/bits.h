/* The 7x6 board as a word: each column has a byte, lowest row first. */
#ifndef KERNEL_BITS_H
#define KERNEL_BITS_H

#include <stdint.h>

#include "rules/board.h"

#define INLINE static inline __attribute__((always_inline))

typedef uint64_t Bits;

enum { WIDTH = 7, HEIGHT = 6, CELLS = WIDTH * HEIGHT };

/* The shift from a cell to its neighbour. */
enum { UP = 1, FALLING = 7, ACROSS = 8, RISING = 9 };

#define EACH_BYTE ((Bits)0x0101010101010101)
#define BOTTOM (EACH_BYTE >> ACROSS)
#define BOARD (BOTTOM * 0x3f)
/* Rows count from 1, as in the literature on zugzwang. */
#define ROW(n) (BOTTOM << ((n)-1))
#define ODD_ROWS (BOTTOM * 0x15)
#define EVEN_ROWS (BOTTOM * 0x2a)
#define IDLE_BIT ((Bits)1 << ACROSS * WIDTH) /* the first beyond the board */
#define COLUMN(c) ((Bits)0x3f << ACROSS * (c))

INLINE int column_of(Bits cells) { return __builtin_ctzll(cells) / ACROSS; }

INLINE Bits discs_of(const Board *board, Player player) {
    Bits discs = 0;
    for (int column = 0; column < WIDTH; column++)
        for (int row = 0; row < board->heights[column]; row++)
            discs |= (Bits)(board->cells[column][row] == player) << (ACROSS * column + row);
    return discs;
}

INLINE void board_of(Bits first, Bits second, Board *board) {
    board_init(board, STANDARD_GEOMETRY);
    for (Bits discs = first | second; discs; discs &= discs - 1) {
        int column = column_of(discs);
        board->cells[column][board->heights[column]++] =
            discs & -discs & first ? PLAYER_FIRST : PLAYER_SECOND;
        board->ply++;
    }
}

#endif
