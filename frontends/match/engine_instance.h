/* One running engine: started, set up and asked for moves as its EngineSpec says. */
#ifndef MATCH_ENGINE_INSTANCE_H
#define MATCH_ENGINE_INSTANCE_H

#include "match/engine_spec.h"

/* All zero but `geometry` is an instance that has never run. */
typedef struct {
    int game; /* for the log: from 1, or 0 outside any */
    Geometry geometry;
    const EngineSpec *spec;
    const char *name; /* for messages and the log */
    Client client;
} EngineInstance;

/* Starts the engine and shakes hands, but sets no option. */
Fault engine_instance_shake_hands(EngineInstance *engine, Error *error);

/* Sets the board and the options, without waiting for them to take effect. */
Fault engine_instance_send_options(EngineInstance *engine, Error *error);

/* Starts the engine unless it is running already. An error names it. */
bool engine_instance_start(EngineInstance *engine, const EngineSpec *spec, const char *name,
                           Error *error);

Fault engine_instance_new_game(EngineInstance *engine, Error *error);

/* Harmless if it is not running. */
void engine_instance_stop(EngineInstance *engine);

/* Stops an engine that has restart=on. */
void engine_instance_end_game(EngineInstance *engine);

/* Warns of each option that the engine was given, or that the game needs, but that it does not
 * list. */
void engine_instance_warn_of_options(const EngineInstance *engine, int swap_after);

typedef struct {
    Analysis search;
    Microseconds time;
    bool is_out_of_time; /* FAULT_TIMEOUT is then a loss on time, and otherwise a stall */
} EngineAnswer;

/* Searches under the engine's limits and charges `own`. */
Fault engine_instance_search(EngineInstance *engine, const Game *game, GameClock *own,
                             const GameClock *opponent, EngineAnswer *answer, Error *error);

#endif
