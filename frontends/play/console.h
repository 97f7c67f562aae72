/* Questions and their answers, on a terminal or through pipes. */
#ifndef PLAY_CONSOLE_H
#define PLAY_CONSOLE_H

#include "base/line_reader.h"

typedef enum {
    STEP_GO_ON,
    STEP_ASK_AGAIN, /* nothing has changed */
    STEP_QUIT,      /* the person has left */
    STEP_FAILED,    /* comes with an Error */
} Step;

typedef struct {
    LineReader input;
    bool is_terminal; /* so the person's Enter ends the line of the question */
} Console;

void console_init(Console *console);

/* The answer is trimmed and lasts until the next question. Any question may be answered with
 * "quit" or the end of input. */
Step console_ask(Console *console, const char *question, char **answer, Error *error);

/* The next line, trimmed, if it arrives within a second; otherwise NULL. */
char *console_take_timely_line(Console *console);

#endif
