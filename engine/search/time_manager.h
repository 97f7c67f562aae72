/* Turns the limits of one search into a deadline and a node allowance. */
#ifndef SEARCH_TIME_MANAGER_H
#define SEARCH_TIME_MANAGER_H

#include "search/request.h"

Budget budget_of_limits(const Board *board, const Limits *limits, Signals *signals);

/* Roughly how many nodes the whole search may come to. It depends on the limits alone. */
uint64_t budget_expected_nodes(const Budget *budget);

#endif
