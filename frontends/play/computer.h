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
    Analysis last_graded; /* by an engine without `grade` */
} Computer;

bool computer_start_opponent(Computer *computer, const Game *game, int level, long long seed,
                             Error *error);
bool computer_choose_move(Computer *computer, const Game *game, Move *move, Error *error);

/* Scores the best `lines` moves of an unfinished game, and starts the engine if need be. The
 * caller starts and stops the spinner. */
bool computer_analyse(Computer *computer, const Game *game, int lines, Analysis *search,
                      Error *error);

#define ESTIMATE_LEGEND "? marks an estimate; a longer --movetime may prove it."

/* Compares a legal move with the best. Otherwise the same. */
bool computer_grade(Computer *computer, const Game *game, Move move, Judgement *verdict,
                    Error *error);

/* How long an explanation may take. */
typedef enum {
    EXPLAIN_AT_A_GLANCE, /* only what takes no search */
    EXPLAIN_BRIEFLY,     /* for a position that a whole search has failed to prove */
    EXPLAIN_FULLY,
} Thoroughness;

static inline Thoroughness thoroughness_for(Score score) {
    return score_is_proven(score) ? EXPLAIN_FULLY : EXPLAIN_BRIEFLY;
}

/* The reasons for a legal move; none from an engine that cannot give any. Otherwise the same. */
bool computer_explain(Computer *computer, const Game *game, Move move, const View *view,
                      Thoroughness thoroughness, Reasons *reasons, Error *error);

static inline bool computer_is_running(const Computer *computer) {
    return client_is_running(&computer->client);
}

static inline bool computer_has_levels(const Computer *computer) {
    return computer_is_running(computer) && client_has_option(&computer->client, "Level");
}

/* Harmless if it is not running. */
void computer_stop(Computer *computer);

#endif
