/* The way of `solve` from a position that has been read to its line of output. */
#ifndef CLI_PRINTER_H
#define CLI_PRINTER_H

#include "cli/answer.h"
#include "fourfold.h"
#include "game/game.h"

/* Prints any header. There is one printer, as there is one stdout. */
void printer_open(Engine *engine, int threads, SolveLayout layout);

/* These two wait while the window is full. `share` is the part of the input read so far, and
 * `task` what is asked, but for its board. */
void printer_add_position(const char *text, const Game *game, const Task *task, double share);
/* With `text` NULL stdout gets no line. `bare` is the error as the reader gave it, or NULL. */
void printer_add_error(const char *text, const Error *error, const Error *bare, double share);

/* Lines are held for a burst. This sets them off, before a wait for more input. */
void printer_release(void);

/* Waits until everything is printed. */
void printer_close(void);

#endif
