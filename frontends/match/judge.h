/* Asks an exact engine for the truth about positions. */
#ifndef MATCH_JUDGE_H
#define MATCH_JUDGE_H

#include "match/engine_instance.h"
#include "match/record.h"

/* The engine starts when it is first needed. */
typedef struct {
    const EngineSpec *spec;
    EngineInstance engine;
} Judge;

bool judge_start(Judge *judge, Error *error);

/* Fills in the proofs, as far as the judge's limits allow. */
bool judge_game(Judge *judge, Record *record, Error *error);

/* Searches without a limit, so that the answer is the same in every shard and after resuming. */
bool judge_is_drawn(Judge *judge, const Game *game, bool *drawn, Error *error);

#endif
