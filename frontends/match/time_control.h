/* The time that an engine has, and its clock during a game. */
#ifndef MATCH_TIME_CONTROL_H
#define MATCH_TIME_CONTROL_H

#include "base/clock.h"
#include "base/error.h"

enum { TIME_CONTROL_SIZE = 64 };

/* With neither `base` nor `per_move`, time is unlimited. With both, as on Kaggle, `base` is a
 * reserve for the moves that take longer. */
typedef struct {
    Microseconds base, increment;
    int moves; /* after so many, `base` is added again; 0 for never */
    Microseconds per_move;
} TimeControl;

typedef struct {
    TimeControl control;
    Microseconds left; /* never negative */
    int moves_made;
} GameClock;

/* Reads "[MOVES/][MINUTES:]SECONDS[+INCREMENT]" or "inf". */
bool time_control_parse(TimeControl *control, const char *text, Error *error);

static inline bool time_control_is_limited(const TimeControl *control) {
    return control->base || control->per_move;
}

/* As in the PGN tag: "40/60+0.5", "0.1/move" or "-". */
void time_control_format(const TimeControl *control, char text[TIME_CONTROL_SIZE]);

GameClock game_clock_start(TimeControl control);

/* 0 if the clock must last the whole game. */
int game_clock_moves_to_go(const GameClock *clock);

/* A fair time for one move, when at most `moves_left` remain in the game. */
Microseconds game_clock_share(const GameClock *clock, int moves_left);

void game_clock_spend(GameClock *clock, Microseconds time);

#endif
