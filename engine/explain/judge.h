/* Makes the searches that grade a move. game/grade.h has the rules. */
#ifndef EXPLAIN_JUDGE_H
#define EXPLAIN_JUDGE_H

#include "game/grade.h"
#include "search/root.h"

/* As engine_grade(). */
Judgement judge_move(SearchContext *context, Worker *worker, const Board *board, int swap_after,
                     Move move, Budget *budget);

#endif
