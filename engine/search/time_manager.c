#include "search/time_manager.h"

/* Longer times count as this, some thirty years, so that no product below overflows. */
static const int64_t LONGEST_MILLISECONDS = 1000000000000;

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static int64_t microseconds(int64_t milliseconds) {
    return milliseconds < 0 ? 0 : 1000 * least(milliseconds, LONGEST_MILLISECONDS);
}

/* Once a position is solved the rest of the game costs next to nothing, so the clock is shared
 * among only a third of the moves that may remain. No move takes over half of it: the increment
 * comes too late to cover a delay. */
static int64_t share_of_clock(const Board *board, const Limits *limits, double pace) {
    int64_t usable = microseconds(limits->time) - microseconds(limits->overhead);
    if (usable < 0) return 0;
    int64_t moves = (geometry_cells(board->geometry) - board->ply) / 6 + 2;
    if (limits->moves_to_go > 0) moves = least(moves, limits->moves_to_go);
    int64_t usual = usable / moves + microseconds(limits->increment) / 2;
    return least((int64_t)((double)usual * pace), usable / 2);
}

static int64_t share_of_movetime(const Limits *limits) {
    int64_t whole = microseconds(limits->movetime);
    return whole - least(microseconds(limits->overhead), whole / 2);
}

Microseconds time_allowed(const Board *board, const Limits *limits, double pace) {
    int64_t allowed = limits->has_clock ? share_of_clock(board, limits, pace) : INT64_MAX;
    return limits->has_movetime ? least(allowed, share_of_movetime(limits)) : allowed;
}

Budget time_budget(const Board *board, const Limits *limits, Signals *signals) {
    Budget budget = budget_start(signals, limits->nodes);
    budget.allowed = time_allowed(board, limits, 1);
    return budget;
}

Limits time_share(const Limits *limits, const Budget *budget, Share share) {
    Limits part = *limits;
    part.has_clock = false;
    part.overhead = 0;
    part.has_movetime = budget->allowed != INT64_MAX;
    part.movetime = budget_time_left(budget) / MILLISECOND * share / SHARE_ALL;
    if (budget->max_nodes != UINT64_MAX) {
        uint64_t left = budget_nodes_left(budget); /* but a limit of 0 would be none */
        part.nodes = left ? left - left / SHARE_ALL * (SHARE_ALL - share) : 1;
    }
    return part;
}

/* A change of mind counts in full at the latest depth, and fades with each one after it. */
double time_pace(double *unrest, const Report *before, const Report *after) {
    static const double FADING = 0.7, SETTLED_PACE = 0.7, MOST_PACE = 2.5;
    static const int WORRYING_CENTIPAWNS = 25;
    bool worries = before->score.value - after->score.value > WORRYING_CENTIPAWNS;
    *unrest = FADING * *unrest + (before->variation[0] != after->variation[0]) + 0.5 * worries;
    return SETTLED_PACE + *unrest < MOST_PACE ? SETTLED_PACE + *unrest : MOST_PACE;
}

uint64_t budget_expected_nodes(const Budget *budget) {
    static const int64_t NODES_PER_MICROSECOND = 10, AN_HOUR = 3600000000;
    uint64_t in_time = least(budget->allowed, AN_HOUR) * NODES_PER_MICROSECOND;
    return budget->max_nodes < in_time ? budget->max_nodes : in_time;
}
