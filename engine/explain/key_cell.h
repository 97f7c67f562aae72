/* What a move gives away when no tactic follows: a better result, and the cell that it hangs on. */
#ifndef EXPLAIN_KEY_CELL_H
#define EXPLAIN_KEY_CELL_H

#include "explain/wording.h"
#include "solver/worker.h"

/* A move that does not win. Results are 1 for a win, 0 for a draw and -1 for a loss. */
typedef struct {
    const Subject *subject;
    Worker *worker;
    Budget *budget;
    int result, best_result; /* the mover's */
} Mistake;

/* Sets `best_result` and returns a move that has it. Like the others, it finds only what is proven
 * within the budget, and otherwise gives NO_MOVE. */
Move mistake_find_better_move(Mistake *mistake);

/* A move that had the best result, and that is now a reply which punishes the mistake. */
Move mistake_find_missed_key(const Mistake *mistake, Move likeliest);

/* Whether the mistake is punished right on top of it, and nowhere else. */
bool mistake_opens_key(const Mistake *mistake);

#endif
