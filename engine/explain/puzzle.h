/* Makes puzzles: positions in which one move alone wins. */
#ifndef EXPLAIN_PUZZLE_H
#define EXPLAIN_PUZZLE_H

#include "request/teaching.h"
#include "solver/worker.h"

/* As engine_make_puzzle(). */
PuzzleStatus puzzle_make(Worker *worker, Budget *budget, Puzzle *puzzle);

#endif
