/* FEN, as in "7/7/7/7/1r3y1/ryrryy1 r": rows from the top, then the side to move. The first player
 * is r and the second y. */
#ifndef NOTATION_FEN_H
#define NOTATION_FEN_H

#include "base/error.h"
#include "game/board.h"

enum { FEN_SIZE = MAX_CELLS + MAX_SIDE + 3 };

/* Takes either case, dots for empty cells, and Fairy-Stockfish's FENs too. Passes over move
 * counters and the operations of EPD. Refuses an impossible position by name. */
bool fen_parse(Board *board, Geometry geometry, const char *text, Error *error);

/* The same, up to the end of the counters. Returns what follows, or NULL. */
const char *fen_parse_start(Board *board, Geometry geometry, const char *text, Error *error);

/* Completes a new board whose cells have been filled in, and refuses it as fen_parse would. */
bool fen_settle(Board *board, Error *error);

void fen_format(const Board *board, char text[FEN_SIZE]);

#endif
