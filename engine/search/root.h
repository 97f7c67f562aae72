/* One search under limits: shares the budget between solver and alpha-beta, and reports. */
#ifndef SEARCH_ROOT_H
#define SEARCH_ROOT_H

#include "search/request.h"
#include "solver/worker.h"

/* As engine_search(). */
Report root_search(Worker *worker, const Board *board, const Limits *limits, Signals *signals,
                   Listener listener);

#endif
