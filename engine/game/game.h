/* A board together with the way to it. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/board.h"

typedef struct {
    Board start; /* empty, unless the game was set up from a FEN */
    Board board; /* after all the moves */
    Move moves[MAX_CELLS];
    int length;
} Game;

static inline void game_init_from(Game *game, const Board *start) {
    *game = (Game){.start = *start, .board = *start};
}

static inline void game_init(Game *game, Geometry geometry) {
    Board empty;
    board_init(&empty, geometry);
    game_init_from(game, &empty);
}

/* The move must be legal. */
static inline void game_play(Game *game, Move move) {
    board_play(&game->board, move);
    game->moves[game->length++] = move;
}

/* There must be a move to take back. Returns it. */
static inline Move game_undo(Game *game) {
    Move move = game->moves[--game->length];
    board_undo(&game->board, move);
    return move;
}

#endif
