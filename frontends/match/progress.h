/* The live score: one line that is redrawn on a terminal, and a line per game elsewhere. */
#ifndef MATCH_PROGRESS_H
#define MATCH_PROGRESS_H

#include "match/totals.h"

typedef struct {
    const Totals *totals;
    int interval; /* games between two lines */
    bool on_terminal, warned_of_repeats;
    int games_at_start;
    Microseconds started_at;
} Progress;

/* Announces the match. */
void progress_start(Progress *progress, const Totals *totals, int interval);

/* The game is the last that the totals counted. */
void progress_show(Progress *progress, const Record *record);

/* Prints a line on standard error, clear of the live score. */
void progress_warn(const Progress *progress, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Clears the terminal's line. */
void progress_clear(const Progress *progress);

#endif
