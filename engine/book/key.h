/* Numbers the positions of a board densely, ply by ply, so that a sorted list has small gaps. */
#ifndef BOOK_KEY_H
#define BOOK_KEY_H

#include "game/board.h"

/* On the widest board, the keys of more plies would not fit. */
enum { MAX_BOOK_PLIES = 20 };

typedef uint64_t Key;

/* The lesser of the numbers of the position and of its mirror image. `mirrored` may be NULL. */
Key key_of(const Board *board, bool *mirrored);

/* The position with that number, taken to be unfinished. False if it does not fit the board. */
bool key_to_board(Key key, Geometry geometry, Board *board);

#endif
