/* How a job, which prints nothing, tells how far it has come. */
#ifndef JOBS_PROGRESS_H
#define JOBS_PROGRESS_H

#include <stdint.h>

/* Each stage calls it with a `done` of 0 first, and of `total` last. `unit` is what it counts, in
 * the singular. */
typedef void ProgressListener(const char *unit, uint64_t done, uint64_t total);

#endif
