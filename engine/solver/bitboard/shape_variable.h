/* Any other board. The names are those of shape_standard.h. */
#ifndef SOLVER_BITBOARD_SHAPE_VARIABLE_H
#define SOLVER_BITBOARD_SHAPE_VARIABLE_H

#include "game/geometry.h"

#define MOST_COLUMNS 16
enum { MOST_CELLS = MAX_CELLS };

/* Kept by the thread, so that the code which uses it need not pass it around. */
static _Thread_local struct {
    Bits bottom, ceiling, board, closer_rows, below_top[5], left_half, right_half;
    Geometry geometry;
} shape;

#define WIDTH (shape.geometry.width)
#define HEIGHT (shape.geometry.height)
#ifdef SHAPE_any
#define CONNECT (shape.geometry.connect)
#else
#define CONNECT 4
#endif
#define ACROSS (HEIGHT + 1)

#define BOTTOM (shape.bottom)
#define CEILING (shape.ceiling)
#define BOARD (shape.board)
#define CLOSER_ROWS (shape.closer_rows)
#define BELOW_TOP(n) (shape.below_top[n])
#define LEFT_HALF (shape.left_half)
#define RIGHT_HALF (shape.right_half)

/* The given rows, a bit for each, of the columns from `first` to `last`. */
static Bits block(unsigned rows, int first, int last) {
    Bitboard cells = 0;
    for (int column = first; column <= last; column++) cells |= (Bitboard)rows << ACROSS * column;
    return bits_of(cells);
}

static void shape_adopt(Geometry geometry) {
    if (geometry_equals(shape.geometry, geometry)) return;
    shape.geometry = geometry;
    unsigned all_rows = (1U << HEIGHT) - 1;
    BOTTOM = block(1, 0, WIDTH - 1);
    CEILING = block(all_rows + 1, 0, WIDTH - 1);
    BOARD = block(all_rows, 0, WIDTH - 1);
    CLOSER_ROWS = block(0xaaaa >> (MAX_SIDE - HEIGHT), 0, WIDTH - 1);
    for (int n = 1; n <= 4; n++) BELOW_TOP(n) = block(all_rows >> n, 0, WIDTH - 1);
    LEFT_HALF = block(all_rows, 0, (WIDTH - 1) / 2);
    RIGHT_HALF = block(all_rows, (WIDTH - 1) / 2, WIDTH - 1);
}

INLINE Lanes mirror(Lanes v) {
    Bits first_column = bits_of(((Bitboard)1 << ACROSS) - 1);
    Lanes image = {0};
    for (int column = 0; column < WIDTH; column++, v = SHR(v, ACROSS))
        image = SHL(image, ACROSS) | (v & first_column);
    return image;
}

#endif
