/* Asks an exact engine for the truth about positions. */
#ifndef MATCH_JUDGE_H
#define MATCH_JUDGE_H

#include "match/engine_instance.h"
#include "match/record.h"

/* The engine starts when it is first needed. */
typedef struct {
    EngineSpec spec;
    const char *name; /* for messages and the log */
    bool tapers;      /* its limit shrinks towards the start of a game */
    EngineInstance engine;
} Judge;

/* Gives it the default limit, unless `spec` has one. */
void judge_init(Judge *judge, const EngineSpec *spec, Geometry geometry);

bool judge_start(Judge *judge, Error *error);

/* What it proves of a position within its limits, for the player to act, and its move there. */
bool judge_position(Judge *judge, const Game *game, Score *proof, Move *best, Error *error);

/* Fills in the proofs, as far as the judge's limits allow. */
bool judge_game(Judge *judge, GameRecord *record, Error *error);

/* Searches without a limit, so that the answer is the same in every shard and after resuming. */
bool judge_is_drawn(Judge *judge, const Game *game, bool *drawn, Error *error);

/* Makes the judge that judge_is_balanced needs: our own engine, on one thread. */
void judge_init_for_balance(Judge *judge, const char *own_engine, Geometry geometry);

/* Whether a short search proves a draw or finds the chances about even. It starts from an empty
 * table, so that the answer depends on the position alone. */
bool judge_is_balanced(Judge *judge, const Game *game, bool *balanced, Error *error);

#endif
