/* Plays one game between two running engines, by our own rules. */
#ifndef MATCH_REFEREE_H
#define MATCH_REFEREE_H

#include "match/engine_instance.h"
#include "match/record.h"

/* Plays on from the opening in `record->game`; `engines` has the first player, then the second. An
 * engine that forfeits is killed, so that nothing it still has to say is ever read. Returns false
 * if the match was interrupted. */
bool referee_play(EngineInstance *const engines[2], GameRecord *record);

/* The forfeit that a fault stands for. */
Termination termination_of(Fault fault, bool out_of_time);

#endif
