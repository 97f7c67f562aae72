/* One game at a time: the two engines that play it, and their judge. */
#ifndef MATCH_TABLE_H
#define MATCH_TABLE_H

#include "match/options.h"

typedef struct {
    const Options *options;
    Seat seats[2];
    Judge judge;
} Table;

/* `table` must be all zero. */
void table_init(Table *table, int index, const Options *options);

/* Starts each engine once, to learn its name and to fail before anything is written. */
bool table_meet_engines(Table *table, Plan *plan, Error *error);

/* Fails if an engine cannot start or the match is interrupted; a forfeit is a game like any. */
bool table_play(Table *table, const Plan *plan, Openings *openings, int number, Record *record,
                Error *error);

/* Stops the engines. */
void table_clear(Table *table);

#endif
