/* How long one search may take. */
#ifndef SEARCH_TIME_MANAGER_H
#define SEARCH_TIME_MANAGER_H

#include "search/request.h"

/* INT64_MAX without a limit on time. On a clock, the move gets `pace` times its usual share. */
Microseconds time_allowed(const Board *board, const Limits *limits, double pace);

/* The pace after one more depth: more time while the best move changes or its score falls.
 * `unrest` starts at 0, and carries that from call to call. */
double time_pace(double *unrest, const Report *before, const Report *after);

/* Roughly how many nodes the whole search may come to. */
uint64_t budget_expected_nodes(const Budget *budget);

#endif
