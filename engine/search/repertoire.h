/* Answering from a repertoire, which is a book of results and estimates for part of a board. */
#ifndef SEARCH_REPERTOIRE_H
#define SEARCH_REPERTOIRE_H

#include "search/root.h"

/* Gives the position's score if the repertoire has one that is proven, or that rests on enough work
 * to stand for a search within the budget. */
bool repertoire_judge(const SearchContext *context, const Board *board, const Budget *budget,
                      Score *score);

/* As root_search(), but it answers at once where the repertoire knows more than it could find. */
Report repertoire_search(SearchContext *context, Worker *worker, const Board *board,
                         const Limits *limits, Signals *signals, Listener listener);

#endif
