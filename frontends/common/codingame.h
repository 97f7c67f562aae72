/* CodinGame's Connect Four: its rules, and the text of a turn. ../codingame/README.md describes it.
 * A player's id is its seat, from 0, and a disc shows the id of its present owner. */
#ifndef COMMON_CODINGAME_H
#define COMMON_CODINGAME_H

#include "game/swap.h"

#define CODINGAME_BOARD ((Geometry){.width = 9, .height = 7, .connect = 4})

enum {
    CODINGAME_SWAP_AFTER = 1,
    CODINGAME_FIRST_MILLISECONDS = 1000,
    CODINGAME_MILLISECONDS = 100,
    CODINGAME_NO_ACTION = -1,
    CODINGAME_STEAL = -2,
    CODINGAME_TURN_SIZE = 256,
};

static inline int codingame_action(Move move) {
    return move == SWAP_MOVE ? CODINGAME_STEAL : (int)move;
}

/* '.', '0' or '1'. */
static inline char codingame_cell(const Game *game, int column, int row) {
    Player colour = game->board.cells[column][row];
    return ".01"[colour ? swap_apply(game, colour) : PLAYER_NONE];
}

/* What the player to act is sent, without the last line's end. Its first turn starts with the ids.
 */
void codingame_format_turn(const Game *game, bool is_first, char text[CODINGAME_TURN_SIZE]);

#endif
