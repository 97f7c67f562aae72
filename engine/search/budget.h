/* Turns the limits of one search into a deadline and a node allowance, and keeps count. */
#ifndef SEARCH_BUDGET_H
#define SEARCH_BUDGET_H

#include "search/request.h"

typedef struct {
    Signals *signals; /* may be NULL */
    int64_t start;    /* microseconds, like the next two */
    int64_t allowed;  /* INT64_MAX without a time limit */
    int64_t timed_from;
    uint64_t nodes, max_nodes;
} Budget;

#define UNLIMITED_BUDGET ((Budget){.allowed = INT64_MAX, .max_nodes = UINT64_MAX})

void budget_init(Budget *budget, const Board *board, const Limits *limits, Signals *signals);

int64_t budget_elapsed(const Budget *budget);

/* Roughly how many nodes the whole search may come to. It depends on the limits alone. */
uint64_t budget_expected_nodes(const Budget *budget);

/* Whether the search must end. It reads the clock, so searches ask every thousand nodes or so. */
bool budget_is_spent(Budget *budget);

static inline uint64_t budget_nodes_left(const Budget *budget) {
    return budget->nodes < budget->max_nodes ? budget->max_nodes - budget->nodes : 0;
}

#endif
