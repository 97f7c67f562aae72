/* The size of the board and its masks. They are constants in a kernel for one board.
 *
 * The closer is the player who makes the last move of a full board: the second on 7x6. The other is
 * the chaser. The closer's rows are the top one and every second one below it. */
#ifndef SOLVER_KERNEL_BITBOARD_SHAPE_H
#define SOLVER_KERNEL_BITBOARD_SHAPE_H

#include "game/geometry.h"
#include "solver/kernel/bitboard/lanes.h"

typedef struct {
    Bits bottom, top, board, closer_rows;
    Bits left_half, right_half;   /* both include a centre column */
    Bits low_starts, high_starts; /* the rows in which a line that rises or falls can start */
    Bits upper_rows;              /* the top three */
    Geometry geometry;
    int stride;
} Shape;

#define ROW_BITS(count) ((count) > 0 ? (1U << ((count) > 0 ? (count) : 0)) - 1 : 0)
#define FIRST_BITS(count) (((Bitboard)2 << ((count)-1)) - 1)
/* The given rows, a bit for each, of the columns from `first` up to `end`. */
#define BLOCK(rows, first, end, stride)                                                            \
    BITS_INITIALIZER(FIRST_BITS(((end) - (first)) * (stride)) / FIRST_BITS(stride) * (rows)        \
                     << (first) * (stride))
#define SHAPE_WITH(width, height, connect, stride)                                                 \
    {                                                                                              \
        BLOCK(1, 0, width, stride), BLOCK(1U << ((height)-1), 0, width, stride),                   \
            BLOCK(ROW_BITS(height), 0, width, stride),                                             \
            BLOCK(0xaaaa >> (MAX_SIDE - (height)), 0, width, stride),                              \
            BLOCK(ROW_BITS(height), 0, ((width) + 1) / 2, stride),                                 \
            BLOCK(ROW_BITS(height), ((width)-1) / 2, width, stride),                               \
            BLOCK(ROW_BITS((height) + 1 - (connect)), 0, width, stride),                           \
            BLOCK(ROW_BITS(height) & ~ROW_BITS((connect)-1), 0, width, stride),                    \
            BLOCK(7U << ((height)-3), 0, width, stride), {width, height, connect}, stride          \
    }
#define SHAPE_OF(width, height, connect)                                                           \
    SHAPE_WITH(width, height, connect, STRIDE_OF(width, height, connect))

#ifdef WIDTH
#define FIXED_GEOMETRY                                                                             \
    { WIDTH, HEIGHT, CONNECT }
#define MOST_COLUMNS WIDTH
#define IS_STANDARD_SHAPE IS_STANDARD(WIDTH, HEIGHT, CONNECT)
static const Shape shape = SHAPE_OF(WIDTH, HEIGHT, CONNECT);

INLINE void shape_adopt(Geometry geometry) { (void)geometry; }
#else
#define MOST_COLUMNS MAX_SIDE
#define IS_STANDARD_SHAPE 0
/* Kept by the thread, so that the code which uses it need not pass it around. */
static _Thread_local Shape shape;
#define WIDTH (shape.geometry.width)
#define HEIGHT (shape.geometry.height)
#ifdef CONNECT
#define FIXED_GEOMETRY                                                                             \
    { 0, 0, CONNECT }
#else
#define FIXED_GEOMETRY                                                                             \
    { 0, 0, 0 }
#define CONNECT (shape.geometry.connect)
#endif

RARE void shape_adopt(Geometry geometry) {
    if (geometry_equals(shape.geometry, geometry)) return;
    int stride = STRIDE_OF(geometry.width, geometry.height, geometry.connect);
    shape = (Shape)SHAPE_WITH(geometry.width, geometry.height, geometry.connect, stride);
}
#endif

#define CELLS (WIDTH * HEIGHT)
#define BOTTOM (shape.bottom)
#define TOP (shape.top)
#define BOARD (shape.board)
#define CLOSER_ROWS (shape.closer_rows)

/* The shifts from a cell to its neighbours. */
#define UP 1
#define ACROSS (shape.stride)
#define FALLING (ACROSS - 1)

INLINE bool closer_moves_at(int taken) { return (CELLS - taken) % 2; }

INLINE int column_of(Bitboard cells) { return bitboard_lowest(cells) / ACROSS; }

INLINE Bitboard column_cells(int column) { return FIRST_BITS(HEIGHT) << ACROSS * column; }

RARE Bitboard discs_of(const Board *board, Player player) {
    Bitboard discs = 0;
    for (int column = 0; column < WIDTH; column++) {
        unsigned stack = 0;
        for (int row = HEIGHT; row--;) stack = 2 * stack + (board->cells[column][row] == player);
        discs |= (Bitboard)stack << ACROSS * column;
    }
    return discs;
}

RARE void board_of(Bitboard first, Bitboard second, Board *board) {
    board_init(board, shape.geometry);
    for (Bitboard discs = first | second; discs; discs &= discs - 1) {
        int column = column_of(discs);
        board->cells[column][board->heights[column]++] =
            discs & -discs & first ? PLAYER_FIRST : PLAYER_SECOND;
        board->ply++;
    }
}

#endif
