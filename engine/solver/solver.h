/* Finds an exact score by asking the kernel one yes-or-no question after another. */
#ifndef SOLVER_SOLVER_H
#define SOLVER_SOLVER_H

#include "solver/worker.h"

/* What is proven so far about the best of some moves in an unfinished game. */
typedef struct {
    const Board *board;
    MoveSet moves;
    int lower, upper;
    Move move;          /* one that secures `lower`; NO_MOVE until one is known */
    Cessions *cessions; /* as in a task */
} Solution;

void solution_init(Solution *solution, const Board *board, MoveSet moves);

static inline bool solution_is_exact(const Solution *solution) {
    return solution->lower == solution->upper && solution->move != NO_MOVE;
}

/* Makes a fresh solution exact if the book can. That takes no budget, though what the book leaves
 * out may take a short search. */
bool solver_consult_book(Worker *worker, Solution *solution);

/* The same for the score alone, of all moves. It may also just narrow the bounds. */
void solver_look_up_score(Worker *worker, Solution *solution);

/* Settles whether the score reaches `goal`. Like the next function, it returns false if the budget
 * or `max_nodes` runs out first; most of the work is then in the table for the next try. */
bool solver_ask(Worker *worker, Solution *solution, int goal, Budget *budget, uint64_t max_nodes);

/* Asks the question that brings an exact score closer at the least cost. */
bool solver_narrow(Worker *worker, Solution *solution, Budget *budget, uint64_t max_nodes);

/* Writes perfect play from an exact solution to the end of the game, or as far as the budget
 * goes. Returns the number of moves, at least one. */
int solver_trace(Worker *worker, const Solution *solution, Budget *budget, Move *variation);

#endif
