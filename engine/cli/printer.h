/* The way of `solve` from a position that has been read to its line of output. */
#ifndef CLI_PRINTER_H
#define CLI_PRINTER_H

#include "cli/answer.h"
#include "fourfold.h"
#include "game/game.h"

/* Prints any header. Each position gets the settings of `model`, and its columns share the nodes.
 * There is one printer, as there is one stdout. */
void printer_open(Engine *engine, int threads, Task model, SolveLayout layout);

/* These two wait while the window is full. `share` is the part of the input read so far. */
void printer_add_position(const char *text, const Game *game, double share);
/* With `text` NULL stdout gets no line. `bare` is the error as the reader gave it, or NULL. */
void printer_add_error(const char *text, const Error *error, const Error *bare, double share);

/* Waits until everything is printed. */
void printer_close(void);

#endif
