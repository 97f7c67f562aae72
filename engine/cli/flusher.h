/* Writes stdout in bursts of whole lines. A write for each line costs more than solving an endgame,
 * and wakes whoever reads it. */
#ifndef CLI_FLUSHER_H
#define CLI_FLUSHER_H

#include <stddef.h>

/* Before anything is printed. The others need the status line paused, which is their lock. */
void flusher_start(void);

/* After a line of at most `size` bytes: it will be written within a few milliseconds, even if the
 * next takes hours. */
void flusher_defer(size_t size);

void flusher_flush(void);

#endif
