/* All that the person sees and types: on the full screen, or in the scrolling view, which also
 * serves pipes. */
#ifndef PLAY_SCREEN_CONSOLE_H
#define PLAY_SCREEN_CONSOLE_H

#include "base/error.h"
#include "play/scene.h"
#include "play/screen/prompt.h"

typedef enum {
    FLOW_GO_ON,
    FLOW_ASK_AGAIN, /* nothing has changed */
    FLOW_QUIT,      /* the person has left */
    FLOW_FAILED,    /* comes with an Error */
} Flow;

/* Takes the full screen if it is wanted and there is one. Before this, output just scrolls. */
void console_open(bool wants_screen);

/* Goes back to scrolling. */
void console_close(void);

bool console_is_screen(void);

/* Whether there is a terminal at both ends, as opposed to a script. */
bool console_is_terminal(void);

/* Like printf(). */
int say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* For a text of any length; ends its last line. */
void say_paragraph(const char *text);

/* Reports a failure that the game survives. Returns FLOW_ASK_AGAIN. */
Flow console_apologise(const Error *error);

void console_show_game(const Scene *scene);

/* Until the next answer. The scrolling view leaves out a board that has nothing added to it. */
void console_show_advice(const Scene *scene);

/* On the full screen, these give the text all the room, and put the disc in hand over a column. */
void console_hide_board(void);
void console_aim_at(Move move);

/* The answer is trimmed and lasts until the next question. Any question may be answered with
 * "quit", "exit", "q" or the end of input. */
Flow console_ask(const Prompt *question, char **answer, Error *error);

/* Lets the person read the full screen, and adds 1 or -1 to `page`, or makes it -1 to leave. A line
 * that is typed leaves too, and answers the next question. The scrolling view just goes on. */
Flow console_turn_page(const Prompt *question, int *page, Error *error);

/* The same for a single page. */
Flow console_pause(Error *error);

/* The next line, trimmed, if it arrives within a second; otherwise NULL. */
char *console_take_timely_line(void);

#endif
