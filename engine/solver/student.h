/* How the guide's training listens to the prover. An engine has no student. */
#ifndef SOLVER_STUDENT_H
#define SOLVER_STUDENT_H

#include "eval/guide.h"

typedef struct Student Student;

struct Student {
    /* Whether to learn from a node under one of this predicted size. It cannot depend on how the
     * search of the node went, or the lessons would be biased. */
    bool (*wants)(Student *student, int parent_size);
    void (*learn)(Student *student, const Sketch *sketch, bool reaches_goal, uint64_t nodes);
    /* The same for what a look ahead of so many plies makes of a node, and the most plies for one.
     */
    bool (*wants_estimate)(int plies, int size);
    void (*learn_estimate)(Student *student, const Sketch *sketch, Prediction estimate);
    int most_plies;
    /* What to add to a price, so that the choices which the guide dislikes are sometimes tried. */
    int (*whim)(Student *student);
};

#endif
