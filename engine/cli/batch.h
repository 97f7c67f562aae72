/* Positions on their way from the input, through the engine's threads, to the output. A thread of
 * its own prints them in order, so an answer never waits for more input. */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/answer.h"
#include "cli/progress.h"
#include "fourfold.h"

typedef struct {
    Engine *engine;
    int threads;
    bool weak;
    Layout layout;
    Progress *progress;
} BatchSettings;

typedef struct Batch Batch;

/* There is one batch in a process. */
Batch *batch_open(BatchSettings settings);

/* These two wait while the window is full. `share` is the part of the input read so far. */
void batch_add_position(Batch *batch, const char *text, const Board *board, double share);
/* With `text` NULL the error is about a whole file, and stdout gets no line. */
void batch_add_error(Batch *batch, const char *text, const Error *error, double share);

/* Waits until everything is printed. Returns whether there was no error. */
bool batch_close(Batch *batch);

#endif
