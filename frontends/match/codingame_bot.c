#include "match/codingame_bot.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "common/codingame.h"

Fault codingame_bot_ask(Client *client, const Game *game, Analysis *search, Error *error) {
    *search = (Analysis){game->board, swap_is_offered(game), .move = NO_MOVE};
    char *line, turn[CODINGAME_TURN_SIZE];
    /* What it has printed since its last answer is not the next. */
    Fault fault;
    Microseconds now = clock_now();
    while (!(fault = process_read_line(&client->process, &line, now, error))) continue;
    if (fault != FAULT_TIMEOUT) return fault;
    codingame_format_turn(game, !client->has_moved, turn);
    return client_send(client, error, "%s", turn);
}

static Fault take_action(Analysis *search, const char *word, Error *error) {
    if (strcasecmp(word, "STEAL") == 0 || strcmp(word, "-2") == 0) {
        search->move = SWAP_MOVE;
        if (search->may_swap) return FAULT_NONE;
        error_set(error, "no steal is on offer");
    } else if (move_parse_legal(&search->board, word, true, &search->move, error)) {
        return FAULT_NONE;
    }
    search->move = NO_MOVE;
    error_prefix(error, "played the illegal move '%.40s'", word);
    return FAULT_ILLEGAL_MOVE;
}

Fault codingame_bot_await(Client *client, Analysis *search, Microseconds deadline, Error *error) {
    char *line, last[48] = "";
    Fault fault;
    while (!(fault = process_read_line(&client->process, &line, deadline, error))) {
        if (*line) text_copy_printable(last, sizeof last, line);
        const char *word = text_take_word(&line), *digits = word + (*word == '-');
        if (strcasecmp(word, "STEAL") != 0 && !(*digits && text_holds_only(digits, TEXT_DIGITS)))
            continue;
        client->has_moved = true;
        return take_action(search, word, error);
    }
    /* One that has acted before knows how, and is only slow. */
    if (fault != FAULT_TIMEOUT || !*last || client->has_moved) return fault;
    error_set(error, "gave no action in time, but printed '%s'", last);
    return FAULT_ILLEGAL_MOVE;
}
