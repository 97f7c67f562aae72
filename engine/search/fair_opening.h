/* Searching under the swap rule, where the first player is to place a disc of the opening. The
 * second will take the better side, so the best opening is the one that is closest to a draw. */
#ifndef SEARCH_FAIR_OPENING_H
#define SEARCH_FAIR_OPENING_H

#include "search/root.h"

/* As root_search(). */
Report fair_opening_search(SearchContext *context, Worker *worker, const Board *board,
                           const Limits *limits, Signals *signals, Listener listener);

#endif
