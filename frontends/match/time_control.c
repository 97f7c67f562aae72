#include "match/time_control.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "match/setting.h"

/* Ends `text` at the mark, and returns what follows it or NULL. */
static char *split_at(char *text, char mark) {
    char *rest = strchr(text, mark);
    if (rest) *rest++ = '\0';
    return rest;
}

static bool is_infinite(const char *text) {
    return strcmp(text, "inf") == 0 || strcmp(text, "infinite") == 0;
}

static bool parse_parts(TimeControl *control, char *text, Error *error) {
    char *increment = split_at(text, '+'), *time = split_at(text, '/');
    if (time && !is_infinite(text) &&
        !setting_to_int(text, "the number of moves", 1, 1000, &control->moves, error))
        return false;
    if (!time) time = text;
    char *seconds = split_at(time, ':');
    double minutes = 0;
    if (seconds && !setting_to_real(time, "the minutes", 0, 10000, &minutes, error)) return false;
    if (!setting_to_time(seconds ? seconds : time, "the base time", fmax(0, 0.001 - 60 * minutes),
                         &control->base, error))
        return false;
    control->base += llround(minutes * 60 * SECOND);
    return !increment || setting_to_time(increment, "the increment", 0, &control->increment, error);
}

bool time_control_parse(TimeControl *control, const char *text, Error *error) {
    *control = (TimeControl){0};
    char copy[TIME_CONTROL_SIZE];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return error_set(error, "tc is too long");
    return is_infinite(text) || parse_parts(control, copy, error) ||
           error_prefix(error, "tc is BASE+INC in seconds, as in 10+0.1");
}

void time_control_format(const TimeControl *control, char text[TIME_CONTROL_SIZE]) {
    if (control->per_move) {
        text += sprintf(text, "%.10g/move", clock_seconds(control->per_move));
        if (control->base) sprintf(text, "+%.10g", clock_seconds(control->base));
    } else if (control->base) {
        if (control->moves) text += sprintf(text, "%d/", control->moves);
        text += sprintf(text, "%.10g", clock_seconds(control->base));
        if (control->increment) sprintf(text, "+%.10g", clock_seconds(control->increment));
    } else {
        sprintf(text, "-");
    }
}

GameClock game_clock_start(TimeControl control) {
    return (GameClock){.control = control, .left = control.base};
}

int game_clock_moves_to_go(const GameClock *clock) {
    int period = clock->control.moves;
    return period ? period - clock->moves_made % period : 0;
}

Microseconds game_clock_share(const GameClock *clock, int moves_left) {
    int to_go = game_clock_moves_to_go(clock);
    if (to_go && to_go < moves_left) moves_left = to_go;
    Microseconds share = clock->left / moves_left + clock->control.increment;
    /* An engine that is told a time tends to use all of it and a little more. */
    return share < clock->left / 2 ? share : clock->left / 2;
}

void game_clock_spend(GameClock *clock, Microseconds time) {
    time = time > clock->control.per_move ? time - clock->control.per_move : 0;
    clock->left = (time < clock->left ? clock->left - time : 0) + clock->control.increment;
    if (game_clock_moves_to_go(clock) == 1) clock->left += clock->control.base;
    clock->moves_made++;
}
