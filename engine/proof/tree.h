/* The top of a proof: what is known of each place, with transpositions and mirror images as one.
 *
 * Every question is whether the side to move reaches a goal. The opponent's goal after a move is
 * the other one, since either we win or the opponent holds. A cession keeps the side and the goal.
 */
#ifndef PROOF_TREE_H
#define PROOF_TREE_H

#include <stddef.h>

#include "proof/place.h"

enum { UNRANKED = UINT8_MAX };

/* One goal in one place. */
typedef struct {
    Verdict verdict;
    bool is_answered; /* by a job, and not through its branches */
    bool is_split;    /* it is to be settled through its branches */
    bool is_planned;  /* a plan split it, without a job */
    bool was_job;     /* one that took some work */
    bool is_running;  /* as a job of this process */
    double surveyed;  /* the stake for which this process has the solver's order of its branches */
    double spent;     /* nodes, on the question and below it */
    double left;      /* the same, still to come; for the forecast's own use */
    uint64_t walk;    /* the last that came by */
    size_t note;      /* for that walk's own use */
} TreeQuestion;

/* A step. One that leads to the mirror image of another has no branch of its own. */
typedef struct Branch {
    struct TreeNode *parent, *child;
    struct Branch *next_of_parent, *next_of_child;
    Step step;            /* in the parent as its key has it */
    bool is_recorded;     /* a fact has taken this step */
    uint8_t ranks[GOALS]; /* in the solver's order */
    int estimate;         /* of the best guess that chose the move, in centipawns */
    double guess_nodes;   /* of that guess; 0 if there is none */
} Branch;

typedef struct TreeNode {
    PlaceKey key; /* first, so that a key finds its node */
    struct TreeNode *older;
    int ply;
    bool is_recorded; /* a fact has split it, or taken a step from it */
    /* In a smaller game, the verdict that the ceder does not want. It may yet be overturned. */
    Verdict provisional;
    Branch *branches;  /* none until it is expanded, and then all moves and some cessions */
    Branch *arrivals;  /* the branches that lead here */
    double considered; /* the nodes that this process last allowed a guess here */
    TreeQuestion goals[GOALS];
} TreeNode;

typedef struct {
    void *index;
    TreeNode *root, *newest;
    size_t size;
    bool can_follow; /* the root has an even number of columns, and of empty cells in each */
    uint64_t walk;
} Tree;

void tree_init(Tree *tree, const Place *root);
void tree_destroy(Tree *tree);

/* Adds the place if it is new. */
TreeNode *tree_node(Tree *tree, const Place *place);

/* In the next three, `place` is the node's or its mirror image. */

/* Adds the node's moves, if they are not there yet. */
void tree_expand(Tree *tree, TreeNode *node, const Place *place);

/* Takes an allowed step from the node, and adds its branch if it is new. */
Branch *tree_descend(Tree *tree, TreeNode *node, Place *place, Step step);

Step branch_step(const Branch *branch, const Place *place);

/* Lets verdicts pass through an expanded node, and through one of its cessions if `branch` is that.
 * Only a fact may do so: what this process knows, the next must be able to read. */
void tree_record(TreeNode *node, Branch *branch);

/* Notes the answer of a job, and all that follows from it. Returns false if that contradicts what
 * is known. */
bool tree_answer(TreeNode *node, Goal goal, Verdict verdict);

static inline Goal branch_goal(const Branch *branch, Goal goal) {
    return is_cession(branch->step) ? goal : goal_of_reply(goal);
}

static inline TreeQuestion *branch_question(const Branch *branch, Goal goal) {
    return &branch->child->goals[branch_goal(branch, goal)];
}

/* Whether the step reaches the goal. */
Verdict branch_verdict(const Branch *branch, Goal goal);

/* RESULT_NONE while it is open. */
Result tree_result(const Tree *tree);

static inline void tree_start_walk(Tree *tree) { tree->walk++; }

/* Whether this is the first time that the walk comes to this question. */
bool tree_visit(const Tree *tree, TreeQuestion *question);

#endif
