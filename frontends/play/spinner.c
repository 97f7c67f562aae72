#include "play/spinner.h"

#include <stdio.h>
#include <unistd.h>

#include "common/output.h"

static struct {
    const char *activity;
    Microseconds due;
    unsigned turns;
    int width; /* of what it shows */
} spinner;

void spinner_start(const char *activity) {
    output_flush();
    spinner.activity = activity;
    spinner.due = clock_now() + SPINNER_INTERVAL;
    spinner.width = 0;
}

void spinner_turn(void) {
    if (clock_now() < spinner.due || !isatty(STDOUT_FILENO)) return;
    spinner.due = clock_now() + SPINNER_INTERVAL / 2;
    spinner.width = printf("\r%s %c", spinner.activity, "|/-\\"[spinner.turns++ % 4]);
    output_flush();
}

void spinner_stop(void) {
    if (spinner.width > 0) printf("\r%*s\r", spinner.width, "");
}
