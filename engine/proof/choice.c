#include "proof/choice.h"

#include <stdlib.h>

enum {
    /* After this many moves have failed in a position, all the others are expected to. */
    FAILURES_TO_GIVE_UP = 2,
    /* An estimate within this many centipawns of zero is taken for a draw. */
    DRAW_MARGIN = 30,
    /* To be able to answer every move, on top of it or across from it, is worth more than a short
     * search can see. */
    FOLLOWING_BONUS = 50,
};

static bool is_begun(const TreeQuestion *question) {
    return question->is_split || question->is_running || question->spent > TRIFLING_NODES;
}

static bool is_seen_to_win(const Branch *branch) { return branch->estimate == PROVEN_ESTIMATE; }

/* Short of a win that is in sight, cessions come first, as in the solver. Then comes the
 * best-founded guess, then work that has been begun, and then the solver's order. */
static bool comes_before(const Branch *a, const Branch *b, Goal goal) {
    const TreeQuestion *after_a = branch_question(a, goal), *after_b = branch_question(b, goal);
    if (is_seen_to_win(a) != is_seen_to_win(b)) return is_seen_to_win(a);
    if (is_cession(a->step) != is_cession(b->step)) return is_cession(a->step);
    if (a->guess_nodes != b->guess_nodes) return a->guess_nodes > b->guess_nodes;
    if (after_a->spent != after_b->spent) return after_a->spent > after_b->spent;
    if (is_begun(after_a) != is_begun(after_b)) return is_begun(after_a);
    return a->ranks[goal] < b->ranks[goal];
}

static bool has_begun_a_move(const TreeNode *node, Goal goal) {
    for (const Branch *branch = node->branches; branch; branch = branch->next_of_parent)
        if (!is_cession(branch->step) && branch_verdict(branch, goal) == VERDICT_OPEN &&
            is_begun(branch_question(branch, goal)))
            return true;
    return false;
}

StepChoice choose_steps(Prospect prospect, bool tries_cessions) {
    Goal goal = prospect.goal;
    StepChoice choice = {.count = 0};
    tries_cessions &= !has_begun_a_move(prospect.node, goal);
    for (Branch *branch = prospect.node->branches; branch; branch = branch->next_of_parent) {
        const TreeQuestion *after = branch_question(branch, goal);
        if (branch_verdict(branch, goal) != VERDICT_OPEN) {
            if (is_cession(branch->step) || after->spent <= TRIFLING_NODES) continue;
            choice.failures++;
            choice.failed_nodes += after->spent;
        } else if (!is_cession(branch->step) || is_begun(after) ||
                   (tries_cessions && branch->ranks[goal] != UNRANKED)) {
            if (choice.count == MOST_STEPS) continue;
            int place = choice.count++;
            for (; place && comes_before(branch, choice.branches[place - 1], goal); place--)
                choice.branches[place] = choice.branches[place - 1];
            choice.branches[place] = branch;
        }
    }
    choice.expects_yes = prospect.expects_yes && choice.failures < FAILURES_TO_GIVE_UP;
    return choice;
}

static int root_estimate(const Tree *tree) {
    const Branch *best = tree->root->branches;
    for (const Branch *branch = best; branch; branch = branch->next_of_parent)
        if (branch->guess_nodes > best->guess_nodes) best = branch;
    return (best ? best->estimate : 0) - (tree->can_follow ? FOLLOWING_BONUS : 0);
}

bool expects_a_draw(const Tree *tree) { return abs(root_estimate(tree)) <= DRAW_MARGIN; }

/* A win or a loss takes one question and a draw takes both, so the sign of the estimate decides.
 * A question that has been begun is left only for a clear estimate. */
Prospect choose_question(const Tree *tree) {
    const TreeQuestion *win = &tree->root->goals[GOAL_WIN], *hold = &tree->root->goals[GOAL_HOLD];
    int estimate = root_estimate(tree);
    Goal goal = estimate < 0 ? GOAL_HOLD : GOAL_WIN;
    if (expects_a_draw(tree) && is_begun(win) != is_begun(hold))
        goal = is_begun(hold) ? GOAL_HOLD : GOAL_WIN;
    else if (expects_a_draw(tree) && is_begun(win))
        goal = hold->spent > win->spent ? GOAL_HOLD : GOAL_WIN;
    if (tree->root->goals[goal].verdict != VERDICT_OPEN) goal = goal_of_reply(goal);
    bool expects_yes = goal == GOAL_WIN ? estimate > DRAW_MARGIN : estimate >= -DRAW_MARGIN;
    return (Prospect){tree->root, goal, expects_yes};
}
