/* A status line on stderr that keeps ticking while a long job runs. Where stderr is no terminal,
 * progress_start() returns NULL, and with that the other functions do nothing. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

typedef struct Progress Progress;

/* `unit` is what the job counts, in the singular. */
Progress *progress_start(const char *unit);

/* Takes the line away and keeps it away, so that the caller can print. */
void progress_pause(Progress *progress);
void progress_resume(Progress *progress);

/* `share` is the part of the whole job that is done, from 0 to 1; 0 if that is unknown. */
void progress_update(Progress *progress, uint64_t done, double share);

/* Replaces the line with a summary, and frees `progress`. */
void progress_finish(Progress *progress);

#endif
