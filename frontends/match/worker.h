/* One game at a time: the two engines that play it, and their judge. */
#ifndef MATCH_WORKER_H
#define MATCH_WORKER_H

#include "match/options.h"

typedef struct {
    const Options *options;
    EngineInstance engines[2];
    Judge judge;
} Worker;

/* `worker` must be all zero. */
void worker_init(Worker *worker, int index, const Options *options);

/* Starts each engine once, to learn its name and to fail before anything is written. */
bool worker_meet_engines(Worker *worker, Plan *plan, Error *error);

/* Plays the game that `record->number` names. Fails if an engine cannot start or the match is
 * interrupted; a forfeit is a game like any. */
bool worker_play(Worker *worker, const Plan *plan, const Game *opening, Record *record,
                 Error *error);

void worker_stop_engines(Worker *worker);

#endif
