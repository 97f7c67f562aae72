/* The alpha-beta on all threads. They search the same position, and meet only in the table. */
#ifndef SEARCH_LAZY_SMP_H
#define SEARCH_LAZY_SMP_H

#include "search/alpha_beta.h"
#include "threads/thread_pool.h"

/* As alpha_beta_search(), with the help of the pool's idle threads, whose nodes count too. */
bool lazy_smp_search(ThreadPool *pool, AlphaBeta *ab, MoveSet moves, int depth, Report *reports,
                     int count);

#endif
