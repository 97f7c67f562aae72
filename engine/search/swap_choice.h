/* Searching under the swap rule, where the second player is to choose between moving and swapping.
 * A swap is worth the negative of the best move. */
#ifndef SEARCH_SWAP_CHOICE_H
#define SEARCH_SWAP_CHOICE_H

#include "search/root.h"

/* As root_search(). SWAP_MOVE counts as one of the moves. */
Report swap_choice_search(SearchContext *context, Worker *worker, const Board *board,
                          const Limits *limits, Signals *signals, Listener listener);

/* Turns the report of the best move into that of a swap. */
Report swap_report(const Board *board, const Report *best);

#endif
