#include "common/codingame.h"

#include <stdio.h>

static int last_action(const Game *game) {
    if (swap_precedes(game, game->length)) return CODINGAME_STEAL;
    return game->length ? (int)game->moves[game->length - 1] : CODINGAME_NO_ACTION;
}

void codingame_format_turn(const Game *game, bool is_first, char text[CODINGAME_TURN_SIZE]) {
    const Board *board = &game->board;
    int turn = board->ply + game->is_swapped;
    if (is_first) text += sprintf(text, "%d %d\n", turn % 2, 1 - turn % 2);
    text += sprintf(text, "%d\n", turn);
    for (int row = board->geometry.height - 1; row >= 0; row--, *text++ = '\n')
        for (int column = 0; column < board->geometry.width; column++)
            *text++ = codingame_cell(game, column, row);
    MoveSet actions = swap_legal_moves(game);
    text += sprintf(text, "%d\n", __builtin_popcount(actions));
    for (; actions; actions &= actions - 1)
        text += sprintf(text, "%d\n", codingame_action(__builtin_ctz(actions)));
    sprintf(text, "%d", last_action(game));
}
