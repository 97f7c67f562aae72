/* A place for one running engine: started, set up and asked for moves as its EngineSpec says. */
#ifndef MATCH_SEAT_H
#define MATCH_SEAT_H

#include "match/engine_spec.h"

/* All zero but `table` and `geometry` is an empty seat. */
typedef struct {
    int table;
    Geometry geometry;
    const EngineSpec *spec;
    const char *name; /* for messages and the log */
    Client client;
} Seat;

/* Starts the engine unless it is running here already. An error names it. */
bool seat_fill(Seat *seat, const EngineSpec *spec, const char *name, Error *error);

/* Warns of each option that the engine was given, or that the board needs, but that it does not
 * list. */
void seat_warn_of_unknown_options(const Seat *seat);

/* Searches under the engine's limits and charges `own`. FAULT_TIMEOUT with `out_of_time` is a loss
 * on time, and without it a stall. */
Fault seat_search(Seat *seat, const Game *game, GameClock *own, const GameClock *opponent,
                  Search *search, bool *out_of_time, Error *error);

#endif
