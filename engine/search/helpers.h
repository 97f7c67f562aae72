/* The alpha-beta on more threads (Lazy SMP). The helpers deepen the same search on their own, and
 * pass on what they find only through the table. They stay from depth to depth, since waking a
 * thread takes longer than the first depths do. */
#ifndef SEARCH_HELPERS_H
#define SEARCH_HELPERS_H

#include "search/alpha_beta.h"
#include "threads/thread_pool.h"

typedef struct {
    Posting posting; /* first, so that a helper finds the rest */
    Crowd crowd;
    AlphaBeta ab; /* like the next two, as it was at the start, for each helper to copy */
    Budget budget;
    Report best;
    MoveSet moves;
    uint64_t max_nodes; /* of all threads together */
    _Atomic uint64_t nodes;
} Helpers;

/* Has the pool's idle threads search `moves` beside `ab`, whose latest result is `best`. */
void helpers_call(Helpers *helpers, ThreadPool *pool, AlphaBeta *ab, MoveSet moves,
                  const Report *best);

/* Waits for them to leave, and adds their nodes to the budget. */
void helpers_dismiss(Helpers *helpers, ThreadPool *pool, AlphaBeta *ab);

#endif
