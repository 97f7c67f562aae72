/* One game at a time: the two engines that play it, and their judge. */
#ifndef MATCH_WORKER_H
#define MATCH_WORKER_H

#include "match/options.h"

typedef struct {
    const MatchOptions *options;
    EngineInstance engines[2];
    Judge judge;
} GameWorker;

/* `worker` must be all zero. */
void worker_init(GameWorker *worker, const MatchOptions *options);

/* Starts each engine once, to learn its name and to fail before anything is written. */
bool worker_meet_engines(GameWorker *worker, Plan *plan, Error *error);

/* Plays the game that `record->number` names. Fails if an engine cannot start or the match is
 * interrupted; a forfeit is a game like any. */
bool worker_play(GameWorker *worker, const Plan *plan, const Game *opening, GameRecord *record,
                 Error *error);

void worker_stop_engines(GameWorker *worker);

#endif
