/* Where the board lies in a bitboard: column by column, lowest row first, with at least one spare
 * bit on top of each. The names are constants for 7x6, and variables for other boards.
 *
 * The closer is the player who makes the last move of a full board: the second on 7x6. The other is
 * the chaser. The closer's rows are the top one and every second one below it. */
#ifndef SOLVER_BITBOARD_SHAPE_H
#define SOLVER_BITBOARD_SHAPE_H

#include "game/board.h"
#include "solver/bitboard/lanes.h"

#if defined(SHAPE_narrow) || defined(WIDE_BITBOARDS)
#include "solver/bitboard/shape_variable.h"
#else
#include "solver/bitboard/shape_standard.h"
#endif

#define CELLS (WIDTH * HEIGHT)

/* The shifts from a cell to its neighbours. */
#define UP 1
#define FALLING (ACROSS - 1)
#define RISING (ACROSS + 1)

INLINE bool closer_moves_at(int ply) { return (CELLS - ply) % 2; }

INLINE int column_of(Bitboard cells) { return bitboard_lowest(cells) / ACROSS; }

INLINE Bitboard column_cells(int column) {
    return (((Bitboard)1 << HEIGHT) - 1) << ACROSS * column;
}

INLINE Bitboard discs_of(const Board *board, Player player) {
    Bitboard discs = 0;
    for (int column = 0; column < WIDTH; column++)
        for (int row = 0; row < board->heights[column]; row++)
            discs |= (Bitboard)(board->cells[column][row] == player) << (ACROSS * column + row);
    return discs;
}

INLINE void board_of(Bitboard first, Bitboard second, Board *board) {
    board_init(board, (Geometry){WIDTH, HEIGHT, CONNECT});
    for (Bitboard discs = first | second; discs; discs &= discs - 1) {
        int column = column_of(discs);
        board->cells[column][board->heights[column]++] =
            discs & -discs & first ? PLAYER_FIRST : PLAYER_SECOND;
        board->ply++;
    }
}

/* Each column up to and including its lowest mark; where there is none, up to the spare bit. */
INLINE Lanes up_to(Lanes marks) {
    marks |= CEILING;
    return marks ^ SUB(marks, BOTTOM);
}

/* Each column from its lowest mark to the top. */
INLINE Lanes upwards_from(Lanes marks) { return (SUB(CEILING, marks) | marks) & BOARD; }

/* The whole of each column that has a mark. */
INLINE Lanes columns_with(Lanes marks) {
    Lanes marked = ADD(marks, BOARD) & CEILING;
    return SUB(marked, SHR(marked, HEIGHT));
}

/* Moves the lowest cells of a set, at most one a column, into lanes, keeping their order. */
INLINE Lanes deal(Bitboard *cells) {
    Lanes dealt;
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++) {
        /* With a lane for every column, each simply keeps its own. */
        Bitboard card = LANES >= MOST_COLUMNS ? (lane < WIDTH ? column_cells(lane) : 0) : *cells;
        for (int word = 0; word < WORDS / LANES; word++)
            dealt[lane * WORDS / LANES + word] = (uint64_t)(card >> 64 * word);
        if (LANES < MOST_COLUMNS) *cells &= *cells - 1;
    }
    if (LANES < MOST_COLUMNS) return dealt ^ without_lowest(dealt);
    dealt &= bits_of(*cells);
    *cells = 0;
    return dealt;
}

#endif
