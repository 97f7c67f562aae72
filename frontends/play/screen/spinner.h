/* A sign of life during a long wait. It shows only on a terminal, and leaves no trace. */
#ifndef PLAY_SCREEN_SPINNER_H
#define PLAY_SCREEN_SPINNER_H

#include "base/clock.h"

#define SPINNER_INTERVAL (200 * MILLISECOND)

void spinner_start(const char *activity);

/* For the full screen, how far the work has come. */
void spinner_count(int step, int steps);

/* Call at least once an interval. */
void spinner_turn(void);

void spinner_stop(void);

#endif
