#include "threads/budget.h"

Budget budget_start(Signals *signals, uint64_t max_nodes) {
    Budget budget = UNLIMITED_BUDGET;
    budget.signals = signals;
    budget.start = budget.timed_from = clock_now();
    if (max_nodes) budget.max_nodes = max_nodes;
    return budget;
}

bool budget_is_spent(Budget *budget) {
    if (budget->nodes >= budget->max_nodes) return true;
    if (budget->signals && budget->signals->listen) budget->signals->listen(budget->signals);
    if (budget->signals && atomic_load(&budget->signals->stop)) return true;
    if (budget->allowed == INT64_MAX) return false;
    if (budget->signals && atomic_load(&budget->signals->pondering)) {
        budget->timed_from = clock_now();
        return false;
    }
    return clock_now() - budget->timed_from >= budget->allowed;
}
