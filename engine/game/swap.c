#include "game/swap.h"

bool swap_parse_rule(int *swap_after, const char *text, const char *name, Error *error) {
    long long discs;
    if (!text_to_integer(text, name, 0, MAX_SWAP_AFTER, &discs, error) || !swap_is_rule(discs))
        return error_set(error, "%s must be 0, 1 or 3, not '%.40s'", name, text);
    *swap_after = (int)discs;
    return true;
}

bool swap_read_rule(const Flag *flag, const Clause *clause, Error *error) {
    return swap_parse_rule(flag->target, *clause->words, clause->name, error);
}

bool swap_check(const Game *game, Error *error) {
    if (swap_is_offered(game)) return true;
    if (!game->swap_after) return error_set(error, "this game has no swap rule");
    if (game->is_swapped) return error_set(error, "the players have swapped already");
    return error_set(error, "a swap comes right after disc %d, not after %d", game->swap_after,
                     game->board.ply);
}

bool swap_adopt_rule(Game *game, int swap_after, Error *error) {
    if (game->is_swapped && game->swap_after != swap_after)
        return error_set(error, "the swap after disc %d does not fit the swap rule %d",
                         game->swap_after, swap_after);
    game->swap_after = swap_after;
    return true;
}

Result swap_apply_to_result(const Game *game, Result result) {
    if (!game->is_swapped || result == RESULT_NONE || result == RESULT_DRAW) return result;
    return result == RESULT_FIRST_WINS ? RESULT_SECOND_WINS : RESULT_FIRST_WINS;
}
