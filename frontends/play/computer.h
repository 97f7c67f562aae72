/* An engine, as an opponent or as an adviser. Every judgement of a position comes through here.
 * The two are separate processes, so that advice has full strength at any level and cannot change
 * what a seeded opponent plays. After any failure the engine is gone. */
#ifndef PLAY_COMPUTER_H
#define PLAY_COMPUTER_H

#include "common/client.h"
#include "play/options.h"
#include "play/reasons.h"

/* All zero but `options` is a computer that has not been started. */
typedef struct {
    const Options *options;
    Client client;
    Geometry geometry;
} Computer;

bool computer_start_opponent(Computer *computer, Geometry geometry, int level, long long seed,
                             Error *error);
bool computer_choose_move(Computer *computer, const Game *game, Move *move, Error *error);

/* Scores the best `lines` moves of an unfinished game, and starts the engine if need be. The
 * caller starts and stops the spinner. */
bool computer_analyse(Computer *computer, const Game *game, int lines, Search *search,
                      Error *error);

/* How long an explanation may take. */
typedef enum {
    EFFORT_GLANCE, /* only what takes no search */
    EFFORT_BRIEF,  /* for a position that a whole search has failed to prove */
    EFFORT_FULL,
} Effort;

/* The reasons for a legal move; none from an engine that cannot give any. Otherwise the same. */
bool computer_explain(Computer *computer, const Game *game, Move move, const View *view,
                      Effort effort, Reasons *reasons, Error *error);

static inline bool computer_is_running(const Computer *computer) {
    return client_is_running(&computer->client);
}

static inline bool computer_has_levels(const Computer *computer) {
    return computer_is_running(computer) && client_has_option(&computer->client, "Level");
}

/* Harmless if it is not running. */
void computer_stop(Computer *computer);

#endif
