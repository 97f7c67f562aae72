/* What there is to see: a position, and what advice has added to it. */
#ifndef PLAY_SCENE_H
#define PLAY_SCENE_H

#include "play/setup.h"

/* Up to three characters to stand under a column. */
typedef char Note[4];

typedef struct {
    Game game;
    Setup setup;
    bool has_resigned; /* the side to move */
    bool has_notes, has_chances;
    Note notes[MAX_SIDE], chances[MAX_SIDE];
    bool has_marks;
    bool marks[MAX_SIDE][MAX_SIDE]; /* by column and row */
} Scene;

static inline bool scene_is_last_disc(const Scene *scene, int column, int row) {
    const Game *game = &scene->game;
    return game->length > 0 && (int)game->moves[game->length - 1] == column &&
           game->board.heights[column] == row + 1;
}

static inline bool scene_is_winning_disc(const Scene *scene, int column, int row) {
    const Board *board = &scene->game.board;
    Player player = board->cells[column][row];
    return player && board_completes_line(board, player, column, row);
}

#endif
