/* One search under limits: shares the budget between solver and alpha-beta, and reports. */
#ifndef SEARCH_ROOT_H
#define SEARCH_ROOT_H

#include "eval/evaluation.h"
#include "request/search.h"
#include "search/tt.h"
#include "solver/worker.h"

/* What lasts from one search to the next. */
typedef struct {
    Evaluator evaluator;
    SearchTT tt;            /* for another board, its owner clears it */
    const Book *repertoire; /* may be NULL */
} SearchContext;

/* As engine_search(), but without the swap rule and the repertoire. */
Report root_search(SearchContext *context, Worker *worker, const Board *board, const Limits *limits,
                   Signals *signals, Listener listener);

#endif
