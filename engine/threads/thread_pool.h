/* Threads that know nothing of the game. Each takes a job of its own while one is waiting, and
 * otherwise joins in work that another has posted. They meet under a lock only at those moments.
 *
 * Threads are numbered, so that work can keep state for each: 0 is the one that calls the pool, and
 * the pool's own run from 1 to its size. A pool of one starts none, and the caller does it all. */
#ifndef THREADS_THREAD_POOL_H
#define THREADS_THREAD_POOL_H

#include <stdatomic.h>

#include "base/error.h"
#include "request/job.h"

enum { CALLING_THREAD = 0 };

typedef struct ThreadPool ThreadPool;

/* Work in progress that idle threads may join, by calling `help`. That is to return soon after
 * `closed` is set, which happens when the first helper returns or the owner withdraws it. */
typedef struct Posting {
    void (*help)(struct Posting *posting, int thread);
    atomic_bool joined, closed;
    /* The pool's own. */
    struct Posting *next;
    int helpers;
} Posting;

/* `size` threads may work at once. NULL on failure. */
ThreadPool *thread_pool_create(int size, Error *error);

/* Lets running jobs finish, and drops those that wait. */
void thread_pool_destroy(ThreadPool *pool);

int thread_pool_size(const ThreadPool *pool);

/* Jobs start in order. Each must stay in place until it has been awaited. */
void thread_pool_submit(ThreadPool *pool, Job *job);
void thread_pool_await(ThreadPool *pool, Job *job);

void thread_pool_post(ThreadPool *pool, Posting *posting);

/* Closes the posting, and waits until every helper has left. */
void thread_pool_withdraw(ThreadPool *pool, Posting *posting);

#endif
