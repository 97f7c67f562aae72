/* Finds an exact score by asking the kernel one yes-or-no question after another. */
#ifndef SEARCH_SOLVER_H
#define SEARCH_SOLVER_H

#include "search/team.h"

/* What is proven so far about the best of some moves in an unfinished game. */
typedef struct {
    const Board *board;
    uint32_t columns;
    int lower, upper;
    int column; /* a move that secures `lower`; NO_COLUMN until one is known */
} Solution;

uint32_t legal_columns(const Board *board);

void solution_init(Solution *solution, const Board *board, uint32_t columns);

static inline bool solution_is_exact(const Solution *solution) {
    return solution->lower == solution->upper && solution->column != NO_COLUMN;
}

/* Makes a fresh solution exact if the book can. That takes no budget, though what the book leaves
 * out may take a search of a few hundred nodes. */
bool solver_consult_book(Worker *worker, Solution *solution);

/* Settles whether the score reaches `goal`. Like the next function, it returns false if the budget
 * or `max_nodes` runs out first; most of the work is then in the table for the next try. */
bool solver_ask(Worker *worker, Solution *solution, int goal, Budget *budget, uint64_t max_nodes);

/* Asks the question that brings an exact score closer at the least cost. */
bool solver_narrow(Worker *worker, Solution *solution, Budget *budget, uint64_t max_nodes);

/* Writes perfect play from an exact solution to the end of the game, or as far as the budget
 * goes. Returns the number of moves, at least one. */
int solver_trace(Worker *worker, const Solution *solution, Budget *budget, uint8_t *variation);

void solver_run_task(Worker *worker, Task *task);

#endif
