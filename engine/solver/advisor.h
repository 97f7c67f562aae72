/* The network's opinion of the moves at the top of a proof. It costs about two nodes a move, but up
 * there a poor first choice costs thousands. */
#ifndef SOLVER_ADVISOR_H
#define SOLVER_ADVISOR_H

#include "eval/evaluation.h"
#include "solver/trail.h"

/* A position of the trail, as the network sees it. */
typedef struct {
    Position pos;
    const Accumulator *latest; /* its own, or that of the last ancestor to be evaluated */
    Accumulator own;
} Step;

/* The steps beyond the trail's are for looking ahead. */
enum { ADVISOR_STEPS = TRAIL_PLIES + 8 };

struct Advisor {
    const Evaluator *evaluator;
    Step steps[ADVISOR_STEPS];
};

#endif
