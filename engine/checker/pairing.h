/* A strategy for the rest of a game, after Victor Allis, and the test that it works.
 *
 * We have just moved. Some of the empty cells are put into pairs, of which no two share a cell:
 *   - a claim is a cell and the one right above it, the claimed cell;
 *   - a split is two such cells as well, or else two playable cells.
 * When the opponent is first to play in a pair, we take its other cell. At any other time we make
 * a spare move, which is any but the lower cell of a claim. So the opponent never gets a claimed
 * cell, nor both cells of a split. */
#ifndef CHECKER_PAIRING_H
#define CHECKER_PAIRING_H

#include "game/board.h"

typedef struct {
    int column, row;
} Spot;

typedef struct {
    Spot first, second; /* in one column, the lower comes first */
    bool is_claim;
} Pair;

typedef struct {
    Pair pairs[MAX_CELLS / 2];
    int count;
} Pairing;

extern const char FLAW_OPEN_LINE[];

/* Why the strategy may fail to win or, without `must_win`, to draw at least. NULL if it cannot
 * fail. The game is unfinished, and the opponent is to move. With FLAW_OPEN_LINE, `line` gets its
 * cells. */
const char *pairing_flaw(const Board *board, const Pairing *pairing, bool must_win,
                         Spot line[MAX_SIDE]);

#endif
