/* How long one search may take. */
#ifndef SEARCH_TIME_MANAGER_H
#define SEARCH_TIME_MANAGER_H

#include "request/search.h"
#include "threads/budget.h"

/* INT64_MAX without a limit on time. On a clock, the move gets `pace` times its usual share. */
Microseconds time_allowed(const Board *board, const Limits *limits, double pace);

/* Starts the clock of a search at the usual pace. */
Budget time_budget(const Board *board, const Limits *limits, Signals *signals);

typedef enum { SHARE_HALF = 2, SHARE_THREE_QUARTERS = 3, SHARE_ALL = 4 } Share; /* in quarters */

/* The limits, with a share of what is left of the budget in place of their time and nodes. */
Limits time_share(const Limits *limits, const Budget *budget, Share share);

/* The pace after one more depth: more time while the best move changes or its score falls.
 * `unrest` starts at 0, and carries that from call to call. */
double time_pace(double *unrest, const Report *before, const Report *after);

/* Roughly how many nodes the whole search may come to. */
uint64_t budget_expected_nodes(const Budget *budget);

#endif
