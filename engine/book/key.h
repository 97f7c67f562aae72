/* Numbers the positions of a board densely, ply by ply, so that a sorted list has small gaps. */
#ifndef BOOK_KEY_H
#define BOOK_KEY_H

#include "game/board.h"

/* On the widest board, the keys of more plies would not fit. */
enum { MAX_BOOK_PLIES = 20 };

typedef uint64_t Key;

/* A shape is the heights of the columns, and a colouring says whose its discs are. Shapes are
 * numbered through all plies, and colourings within a shape. */
typedef struct {
    int ply;
    uint64_t shape, colouring;
} KeyParts;

uint64_t key_shapes_before(int width, int ply);
uint64_t key_colourings(int ply);

/* Those of the position or of its mirror image, whichever are less. `mirrored` may be NULL. */
KeyParts key_parts_of(const Board *board, bool *mirrored);

Key key_join(KeyParts parts, int width);

/* The ply is over MAX_BOOK_PLIES if the key is too large. */
KeyParts key_split(Key key, int width);

static inline Key key_of(const Board *board, bool *mirrored) {
    return key_join(key_parts_of(board, mirrored), board->geometry.width);
}

/* The position with that number, taken to be unfinished. False if it does not fit the board. */
bool key_to_board(Key key, Geometry geometry, Board *board);

#endif
