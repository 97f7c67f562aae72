/* A board together with the way to it. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/board.h"

typedef struct {
    Board start; /* empty, unless the game was set up from a FEN */
    Board board; /* after all the moves */
    Move moves[MAX_CELLS];
    int length;
    int swap_after;  /* the discs of the opening under the swap rule (swap.h), or 0 */
    bool is_swapped; /* the swap is not among the moves */
} Game;

static inline void game_init_from(Game *game, const Board *start) {
    *game = (Game){.start = *start, .board = *start};
}

static inline void game_init(Game *game, Geometry geometry) {
    Board empty;
    board_init(&empty, geometry);
    game_init_from(game, &empty);
}

/* The move must be legal, and may be a swap. */
static inline void game_play(Game *game, Move move) {
    game->is_swapped |= move == SWAP_MOVE;
    if (move == SWAP_MOVE) return;
    board_play(&game->board, move);
    game->moves[game->length++] = move;
}

/* There must be a disc to take back. Returns its move. A swap that followed goes with it. */
static inline Move game_undo(Game *game) {
    Move move = game->moves[--game->length];
    board_undo(&game->board, move);
    game->is_swapped &= game->board.ply >= game->swap_after;
    return move;
}

#endif
