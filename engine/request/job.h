/* A place in the queue of the engine's threads, which a caller provides as part of a Task. */
#ifndef REQUEST_JOB_H
#define REQUEST_JOB_H

#include <stdbool.h>

enum { MAX_THREADS = 1024 };

/* Work for one thread. */
typedef struct Job {
    void (*run)(struct Job *job, int thread);
    void *context;
    /* The thread pool's own. */
    struct Job *next;
    bool done;
} Job;

#endif
