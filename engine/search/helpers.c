#include "search/helpers.h"

static void help(Posting *posting, int thread) {
    (void)thread;
    Helpers *helpers = (Helpers *)posting;
    AlphaBeta ab = helpers->ab;
    Budget budget = helpers->budget;
    Report best = helpers->best;
    ab.budget = &budget;
    ab.dismissed = &posting->closed;
    while (best.depth < geometry_cells(ab.board->geometry) - ab.board->ply && !ab.stopped)
        alpha_beta_search(&ab, helpers->moves, best.depth + 1, &best, 1);
    helpers->nodes += budget.nodes - helpers->budget.nodes;
}

/* Each thread may spend its share of the nodes that are left. */
void helpers_call(Helpers *helpers, ThreadPool *pool, AlphaBeta *ab, MoveSet moves,
                  const Report *best) {
    Budget *budget = ab->budget;
    uint64_t max_nodes = budget->max_nodes;
    budget->max_nodes = budget->nodes + budget_nodes_left(budget) / thread_pool_size(pool);
    ab->crowd = &helpers->crowd;
    *helpers = (Helpers){.posting.help = help, .ab = *ab, *budget, *best, moves, max_nodes};
    helpers->budget.allowed = INT64_MAX; /* the caller minds the clock, whose pace may change */
    thread_pool_post(pool, &helpers->posting);
}

void helpers_dismiss(Helpers *helpers, ThreadPool *pool, AlphaBeta *ab) {
    thread_pool_withdraw(pool, &helpers->posting);
    ab->crowd = NULL;
    ab->budget->nodes += helpers->nodes;
    if (!ab->stopped) ab->budget->max_nodes = helpers->max_nodes;
}
