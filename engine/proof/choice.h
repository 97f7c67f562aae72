/* Which questions the plan follows, and in what order. It depends on the facts alone, but for the
 * solver's order among steps that nothing has been spent on. */
#ifndef PROOF_CHOICE_H
#define PROOF_CHOICE_H

#include "proof/tree.h"

enum {
    PROVEN_ESTIMATE = 30000, /* of a guess that has seen the end of the game */
    TRIFLING_NODES = 64,     /* an answer that takes no more says nothing about the position */
    MOST_STEPS = 3 * MAX_SIDE,
};

/* A question of the tree, and whether the plan expects the answer yes. */
typedef struct {
    TreeNode *node;
    Goal goal;
    bool expects_yes;
} Prospect;

static inline TreeQuestion *prospect_question(Prospect prospect) {
    return &prospect.node->goals[prospect.goal];
}

/* The open steps of a question that is split, the most promising first. */
typedef struct {
    Branch *branches[MOST_STEPS];
    int count;
    int failures;        /* the moves that took some work to refute */
    double failed_nodes; /* that work */
    bool expects_yes;    /* then only the first step is needed, and else all moves are */
} StepChoice;

/* Without `tries_cessions`, it has only those that are begun. */
StepChoice choose_steps(Prospect prospect, bool tries_cessions);

static inline Prospect prospect_after(Prospect prospect, const StepChoice *choice, int index) {
    const Branch *branch = choice->branches[index];
    return (Prospect){branch->child, branch_goal(branch, prospect.goal),
                      choice->expects_yes == is_cession(branch->step)};
}

/* The question to be asked at the root of an unfinished proof. */
Prospect choose_question(const Tree *tree);

/* Whether the root seems drawn, which takes both questions. */
bool expects_a_draw(const Tree *tree);

#endif
