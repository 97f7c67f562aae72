/* Moves and FENs as Fairy-Stockfish's variant cfour writes them. A move of either side is the drop
 * of a pawn on a cell: "P@d1". fen_parse() reads the FENs. */
#ifndef NOTATION_DROPS_H
#define NOTATION_DROPS_H

#include "notation/fen.h"

enum { DROP_SIZE = 8, DROPS_FEN_SIZE = FEN_SIZE + MAX_CELLS + 16 };

/* The move must be legal. */
void drop_format(const Board *before, Move move, char text[DROP_SIZE]);

/* Reads all of `word` as a legal drop, on the cell where the disc lands. */
bool drop_parse(const Board *board, const char *word, Move *move, Error *error);

/* As in "7/7/7/7/7/3P3[PPP...ppp] b - - 0 1", with the discs in hand in brackets. */
void drops_format_fen(const Board *board, char text[DROPS_FEN_SIZE]);

#endif
