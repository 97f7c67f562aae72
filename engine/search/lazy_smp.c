#include "search/lazy_smp.h"

typedef struct {
    Posting posting; /* first, so that a helper finds the rest */
    AlphaBeta ab;    /* like the next two, as it was at the start, for each helper to copy */
    Budget budget;
    Report best;
    MoveSet moves;
    int depth;
    atomic_int helpers;
    _Atomic uint64_t nodes;
} Iteration;

/* Every second helper starts a ply deeper, so that the threads soon part ways. */
static void help(Posting *posting, int thread) {
    (void)thread;
    Iteration *iteration = (Iteration *)posting;
    AlphaBeta ab = iteration->ab;
    Budget budget = iteration->budget;
    Report best = iteration->best;
    ab.budget = &budget;
    ab.dismissed = &posting->closed;
    int depth = iteration->depth + ++iteration->helpers % 2;
    while (depth <= geometry_cells(ab.board->geometry) - ab.board->ply &&
           alpha_beta_search(&ab, iteration->moves, depth, &best, 1) && !ab.stopped)
        depth++;
    iteration->nodes += budget.nodes - iteration->budget.nodes;
}

/* Each thread may spend its share of the nodes that are left. */
bool lazy_smp_search(ThreadPool *pool, AlphaBeta *ab, MoveSet moves, int depth, Report *reports,
                     int count) {
    Budget *budget = ab->budget;
    uint64_t max_nodes = budget->max_nodes;
    budget->max_nodes = budget->nodes + budget_nodes_left(budget) / thread_pool_size(pool);
    Iteration iteration = {{.help = help}, *ab, *budget, reports[0], moves, .depth = depth};
    thread_pool_post(pool, &iteration.posting);
    bool finished = alpha_beta_search(ab, moves, depth, reports, count);
    thread_pool_withdraw(pool, &iteration.posting);
    budget->nodes += iteration.nodes;
    if (!ab->stopped) budget->max_nodes = max_nodes;
    return finished;
}
