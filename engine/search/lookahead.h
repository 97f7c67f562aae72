/* A search of fixed depth over the evaluation, for when there is no time for a proof. */
#ifndef SEARCH_LOOKAHEAD_H
#define SEARCH_LOOKAHEAD_H

#include "search/budget.h"
#include "search/evaluation.h"

typedef struct {
    Tally tally;
    Budget *budget;
    bool may_stop, stopped;
    uint64_t history[2][MAX_CELLS]; /* how much each side's move to each cell has cut off */
} Lookahead;

void lookahead_init(Lookahead *lookahead, const Board *board, Budget *budget);

/* Fills in the depth, score and variation of the best move in `columns`, which are all legal.
 * A variation already in `report` is tried first. Returns false, with `report` unchanged, if the
 * budget runs out; depth 1 always finishes, and finds a win in one or the block of a threat. */
bool lookahead_search(Lookahead *lookahead, uint32_t columns, int depth, Report *report);

#endif
