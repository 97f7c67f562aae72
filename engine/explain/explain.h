/* Finds the reasons for a move, the shortest first. */
#ifndef EXPLAIN_EXPLAIN_H
#define EXPLAIN_EXPLAIN_H

#include "request/teaching.h"
#include "search/root.h"

/* As engine_explain(). */
bool explain_move(SearchContext *context, Worker *worker, const Board *board, int swap_after,
                  Budget *budget, Explanation *explanation, Error *error);

#endif
