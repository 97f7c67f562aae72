/* Scores are for the side to move: 0 is a draw, a win whose last disc is ply n of the game is
 * (cells + 2 - n) / 2, and a loss is the negative. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/board.h"

static inline int score_of_win_at(Geometry geometry, int last_ply) {
    return (geometry_cells(geometry) + 2 - last_ply) / 2;
}

/* The side to move in a finished game has lost or drawn. */
static inline int score_of_finished(const Board *board) {
    return board->result == RESULT_DRAW ? 0 : -score_of_win_at(board->geometry, board->ply);
}

/* How many more plies the game lasts with perfect play, given its score. */
static inline int score_plies_left(const Board *board, int score) {
    int empty = geometry_cells(board->geometry) - board->ply;
    if (score == 0) return empty;
    /* Two lengths share each score, but the side to move wins only after an odd number. */
    int longer = empty + 2 - 2 * (score > 0 ? score : -score);
    return longer % 2 == (score > 0) ? longer : longer - 1;
}

#endif
