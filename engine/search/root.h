/* One search under limits: shares the budget between solver and alpha-beta, and reports. */
#ifndef SEARCH_ROOT_H
#define SEARCH_ROOT_H

#include "eval/evaluation.h"
#include "search/request.h"
#include "search/tt.h"
#include "solver/worker.h"

/* What lasts from one search to the next. */
typedef struct {
    Evaluator evaluator; /* for another board, its owner prepares this and clears the table */
    SearchTT tt;
} SearchContext;

/* As engine_search(). */
Report root_search(SearchContext *context, Worker *worker, const Board *board, const Limits *limits,
                   Signals *signals, Listener listener);

#endif
