/* The swap rule. The first player places the first one or three discs, in both colours. The second
 * then either moves, or swaps and so takes over the first colour. Discs never change, so a Board
 * knows only colours; the players as they were seated are its seats. */
#ifndef GAME_SWAP_H
#define GAME_SWAP_H

#include "base/flags.h"
#include "game/game.h"

enum { MAX_SWAP_AFTER = 3 };

static inline bool swap_is_rule(long long discs) { return discs == 0 || discs == 1 || discs == 3; }

/* Reads the number of discs. `name` is for the error. */
bool swap_parse_rule(int *swap_after, const char *text, const char *name, Error *error);

FlagReader swap_read_rule;
#define FLAG_SWAP(to) FLAG_AS(int, swap_read_rule, to)

/* Whether the second player has yet to choose a colour. */
static inline bool swap_is_ahead(const Game *game) {
    return game->swap_after && !game->is_swapped && game->board.ply <= game->swap_after;
}

static inline bool swap_is_offered(const Game *game) {
    return swap_is_ahead(game) && game->board.ply == game->swap_after;
}

/* The same, with the cause if it is not. */
bool swap_check(const Game *game, Error *error);

static inline MoveSet swap_legal_moves(const Game *game) {
    return board_legal_moves(&game->board) | (MoveSet)swap_is_offered(game) << SWAP_MOVE;
}

/* Gives the game this rule, unless it has a swap that does not fit. */
bool swap_adopt_rule(Game *game, int swap_after, Error *error);

/* Turns a colour into the seat that holds it now, and a seat into its colour. */
static inline Player swap_apply(const Game *game, Player player) {
    return game->is_swapped ? player_opponent(player) : player;
}

/* The same for a result. */
Result swap_apply_to_result(const Game *game, Result result);

/* The seat that placed, or is to place, the disc that follows `ply` others. */
static inline Player swap_seat_at(const Game *game, int ply) {
    if (ply < game->swap_after) return PLAYER_FIRST;
    return swap_apply(game, ply % 2 ? PLAYER_SECOND : PLAYER_FIRST);
}

static inline Player swap_seat_to_act(const Game *game) {
    return swap_seat_at(game, game->board.ply);
}

/* Whether the swap came right before the move with this index, or with `length` after the last. */
static inline bool swap_precedes(const Game *game, int index) {
    return game->is_swapped && game->start.ply + index == game->swap_after;
}

#endif
