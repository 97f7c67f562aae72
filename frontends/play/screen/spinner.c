#include "play/screen/spinner.h"

#include <stdio.h>
#include <unistd.h>

#include "common/output.h"
#include "play/screen/console.h"
#include "play/screen/screen.h"

static struct {
    const char *activity;
    Microseconds due;
    unsigned turns;
    int step, steps;
    int width; /* of what it shows */
} spinner;

void spinner_start(const char *activity) {
    if (console_is_screen()) screen_show_status("");
    output_flush();
    spinner.steps = 0;
    spinner.activity = activity;
    spinner.due = clock_now() + SPINNER_INTERVAL;
    spinner.width = 0;
}

void spinner_count(int step, int steps) {
    spinner.step = step;
    spinner.steps = steps;
}

void spinner_turn(void) {
    if (clock_now() < spinner.due || !isatty(STDOUT_FILENO)) return;
    spinner.due = clock_now() + SPINNER_INTERVAL / 2;
    char status[64];
    int length = sprintf(status, "%s %c", spinner.activity, "|/-\\"[spinner.turns++ % 4]);
    if (console_is_screen()) {
        if (spinner.steps) sprintf(status + length, " %d of %d", spinner.step, spinner.steps);
        screen_show_status(status);
    } else {
        spinner.width = printf("\r%s", status);
        output_flush();
    }
}

void spinner_stop(void) {
    if (spinner.width > 0) printf("\r%*s\r", spinner.width, "");
}
