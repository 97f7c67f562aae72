/* What a piece of work may spend, what it has spent, and the way to stop it. */
#ifndef THREADS_BUDGET_H
#define THREADS_BUDGET_H

#include "base/clock.h"
#include "request/signals.h"

typedef struct {
    Signals *signals;     /* may be NULL */
    Microseconds allowed; /* INT64_MAX without a time limit */
    Microseconds start, timed_from;
    uint64_t nodes, max_nodes;
} Budget;

#define UNLIMITED_BUDGET ((Budget){.allowed = INT64_MAX, .max_nodes = UINT64_MAX})

/* Starts the clock, with no limit on time. A `max_nodes` of 0 is no limit either. */
Budget budget_start(Signals *signals, uint64_t max_nodes);

static inline Microseconds budget_elapsed(const Budget *budget) {
    return clock_now() - budget->start;
}

/* Whether the work must end. It reads the clock, so searches ask every thousand nodes or so. */
bool budget_is_spent(Budget *budget);

static inline Microseconds budget_time_left(const Budget *budget) {
    return budget->allowed == INT64_MAX ? INT64_MAX
                                        : budget->allowed - (clock_now() - budget->timed_from);
}

static inline uint64_t budget_nodes_left(const Budget *budget) {
    return budget->nodes < budget->max_nodes ? budget->max_nodes - budget->nodes : 0;
}

#endif
