#include "play/computer.h"

#include <stdio.h>

/* How late an answer may be before the engine counts as hung. A busy machine must not be enough. */
#define PATIENCE (5 * SECOND)

/* Returns whether all went well. If not, ends the engine and makes a sentence of the cause. */
static bool check(Computer *computer, Fault fault, Error *error) {
    if (!fault) return true;
    client_kill(&computer->client);
    Error cause = *error;
    if (fault == FAULT_START)
        return error_set(error, "%s; name the engine with --engine, or use --two-players",
                         cause.text);
    const char *complaint = computer->client.complaint.text;
    return error_set(error, "the engine %s%s%s", cause.text, *complaint ? "; it said: " : "",
                     complaint);
}

bool computer_start(Computer *computer, const Options *options, Error *error) {
    computer->movetime = options->movetime;
    ClientSetup setup = {.arguments = options->engine,
                         .dialect = DIALECT_UCI,
                         .notation = NOTATION_DIGITS,
                         .patience = PATIENCE};
    Fault fault = client_start(&computer->client, &setup, error);
    if (!fault) fault = client_new_game(&computer->client, error);
    return check(computer, fault, error);
}

bool computer_choose_move(Computer *computer, const Game *game, int *column, Error *error) {
    char limits[32];
    snprintf(limits, sizeof limits, "movetime %lld", computer->movetime);
    Microseconds deadline = clock_now() + computer->movetime * MILLISECOND + PATIENCE;
    Search search;
    *computer->client.complaint.text = '\0';
    Fault fault = client_search(&computer->client, game, limits, deadline, &search, error);
    *column = search.column;
    return check(computer, fault, error);
}

void computer_stop(Computer *computer) { client_stop(&computer->client); }
