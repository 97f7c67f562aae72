/* The way into every search. */
#ifndef SEARCH_SEARCH_H
#define SEARCH_SEARCH_H

#include "search/root.h"
#include "search/time_manager.h"

/* As engine_search(). */
Report search_position(SearchContext *context, Worker *worker, const Board *board,
                       const Limits *limits, Signals *signals, Listener listener);

/* Searches within a share of the budget, and charges it, so that later questions get the rest. */
Report search_share(SearchContext *context, Worker *worker, const Board *board, Limits limits,
                    Budget *budget, Share share);

#endif
