/* Threats on the array rules. A threat is an empty cell that would complete a player's line. It is
 * open if a disc can land there now, and otherwise waiting. */
#ifndef EXPLAIN_THREATS_H
#define EXPLAIN_THREATS_H

#include "request/teaching.h"

static inline Cell landing_cell(const Board *board, Move move) {
    return (Cell){move, board->heights[move]};
}

static inline Player last_mover(const Board *board) {
    return player_opponent(board_side_to_move(board));
}

static inline bool moves_include(MoveSet moves, Move move) { return moves >> move & 1; }
static inline Move moves_first(MoveSet moves) { return (Move)__builtin_ctz(moves); }
static inline void cells_add(Cells *cells, Cell cell) { cells->at[cells->count++] = cell; }

bool cells_include(const Cells *cells, Cell cell);
Cells landing_cells(const Board *board, MoveSet moves);

/* Where the discs of a legal variation land, in order. */
Cells variation_cells(const Board *board, const Variation *variation);

/* The columns of the player's open threats. A finished game has none. */
MoveSet threats_open(const Board *board, Player player);

Cells threats_waiting(const Board *board, Player player);

/* The open or the waiting threats that were none before. */
Cells threats_new(const Board *before, const Board *after, Player player, bool are_open);

/* Whether the last mover has a fork: an open threat, and another beside it or right above it,
 * against an opponent who cannot win at once. Open threats in `ignored` do not count. */
bool threats_find_fork(const Board *board, MoveSet ignored, Cell fork[2]);

/* The leftmost move that makes a fork, or NO_MOVE. A win that is already there is no part of it. */
Move threats_find_forking_move(const Board *board, Cell fork[2]);

#endif
