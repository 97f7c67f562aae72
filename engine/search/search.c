#include "search/search.h"

#include "search/fair_opening.h"
#include "search/repertoire.h"
#include "search/swap_choice.h"

Report search_position(SearchContext *context, Worker *worker, const Board *board,
                       const Limits *limits, Signals *signals, Listener listener) {
    if (!limits->swap_after)
        return repertoire_search(context, worker, board, limits, signals, listener);
    if (board->ply < limits->swap_after)
        return fair_opening_search(context, worker, board, limits, signals, listener);
    return swap_choice_search(context, worker, board, limits, signals, listener);
}

Report search_share(SearchContext *context, Worker *worker, const Board *board, Limits limits,
                    Budget *budget, Share share) {
    limits = time_share(&limits, budget, share);
    Report report =
        search_position(context, worker, board, &limits, budget->signals, (Listener){0});
    budget->nodes += report.nodes;
    return report;
}
