/* The live score: redrawn in place on a terminal, and a line for each game elsewhere. */
#ifndef MATCH_PROGRESS_H
#define MATCH_PROGRESS_H

#include "match/totals.h"

typedef struct {
    const Totals *totals;
    int interval; /* games between two lines */
    bool on_terminal, warned_of_repeats;
    int rows; /* of the table that stands above the live line */
    int games_at_start;
    Microseconds started_at;
} Progress;

/* Announces the match. */
void progress_start(Progress *progress, const Totals *totals, int interval);

/* The game is the last that the totals counted. */
void progress_show(Progress *progress, const GameRecord *record);

/* Prints a line on standard error, clear of the live score. */
void progress_warn(Progress *progress, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Takes the live score off the terminal. */
void progress_clear(Progress *progress);

#endif
