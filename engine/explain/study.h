/* The searches behind the reasons for one move, which share a budget. */
#ifndef EXPLAIN_STUDY_H
#define EXPLAIN_STUDY_H

#include "explain/walk.h"
#include "explain/wording.h"
#include "search/root.h"

typedef struct {
    Subject subject;
    SearchContext *search;
    Worker *worker;
    Budget *budget;
    Walk *walk;
    Report report; /* of the move; its length is 0 until that has been searched */
} Study;

/* Among these moves. A quarter of the budget is kept back, for the questions that follow. */
Report study_search(const Study *study, const Board *board, MoveSet moves);

/* Adds the reasons for a move after which no tactic shows who wins. Beside a short reason, only a
 * way to win is worth adding. */
void study_explain_result(Study *study, bool has_short_reason);

#endif
