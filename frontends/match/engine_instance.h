/* One running engine: started, set up and asked for moves as its EngineSpec says. */
#ifndef MATCH_ENGINE_INSTANCE_H
#define MATCH_ENGINE_INSTANCE_H

#include "match/engine_spec.h"

/* All zero but `worker` and `geometry` is an instance that has never run. */
typedef struct {
    int worker;
    Geometry geometry;
    const EngineSpec *spec;
    const char *name; /* for messages and the log */
    Client client;
} EngineInstance;

/* Starts the engine unless it is running already. An error names it. */
bool engine_instance_start(EngineInstance *engine, const EngineSpec *spec, const char *name,
                           Error *error);

Fault engine_instance_new_game(EngineInstance *engine, Error *error);

/* Stops an engine that has restart=on. */
void engine_instance_end_game(EngineInstance *engine);

/* Warns of each option that the engine was given, or that the board needs, but that it does not
 * list. */
void engine_instance_warn_of_options(const EngineInstance *engine);

/* Searches under the engine's limits and charges `own`. FAULT_TIMEOUT with `out_of_time` is a loss
 * on time, and without it a stall. */
Fault engine_instance_search(EngineInstance *engine, const Game *game, GameClock *own,
                             const GameClock *opponent, Search *search, bool *out_of_time,
                             Error *error);

#endif
