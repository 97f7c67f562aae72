/* The status line on stderr, which keeps ticking while a long job runs. It is shown only on a
 * terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "jobs/progress.h"

/* `unit` is what the job counts, in the singular. */
void progress_start(const char *unit);

/* Takes the line away and keeps it away, so that the caller can print. */
void progress_pause(void);
void progress_resume(void);

/* `share` is the part of the whole job that is done, from 0 to 1; 0 if that is unknown. */
void progress_update(uint64_t done, double share);

/* Replaces the line, if there is one, with a summary. */
void progress_finish(void);

/* Starts, updates and finishes the line for each stage of a job. */
ProgressListener progress_follow;

#endif
