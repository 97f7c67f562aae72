#include "proof/tree.h"

#include <search.h>
#include <stdlib.h>

#include "base/system.h"

static int compare(const void *a, const void *b) { return memcmp(a, b, sizeof(PlaceKey)); }

static void *allocate(size_t size) {
    void *memory = malloc(size);
    if (!memory) system_fail("out of memory");
    return memory;
}

TreeNode *tree_node(Tree *tree, const Place *place) {
    PlaceKey key = place_key(place, &(bool){false});
    TreeNode **found = tfind(&key, &tree->index, compare);
    if (found) return *found;
    TreeNode *node = allocate(sizeof *node);
    *node = (TreeNode){key, tree->newest, .ply = place->board.ply};
    if (!tsearch(node, &tree->index, compare)) system_fail("out of memory");
    if (place->ceder) node->provisional = place->cessions.are_opponents ? VERDICT_YES : VERDICT_NO;
    for (Goal goal = 0; goal < GOALS; goal++)
        node->goals[goal].verdict = place_verdict(place, goal);
    tree->size++;
    return tree->newest = node;
}

void tree_init(Tree *tree, const Place *root) {
    *tree = (Tree){.can_follow = root->board.geometry.width % 2 == 0};
    for (int column = 0; column < root->board.geometry.width; column++)
        tree->can_follow &= (root->board.geometry.height - root->board.heights[column]) % 2 == 0;
    tree->root = tree_node(tree, root);
    tree_expand(tree, tree->root, root);
    tree_record(tree->root, NULL);
}

void tree_destroy(Tree *tree) {
    for (TreeNode *node; (node = tree->newest); free(node)) {
        tree->newest = node->older;
        tdelete(node, &tree->index, compare);
        for (Branch *branch; (branch = node->branches); free(branch))
            node->branches = branch->next_of_parent;
    }
}

/* Verdicts */

Verdict branch_verdict(const Branch *branch, Goal goal) {
    Verdict verdict = branch_question(branch, goal)->verdict;
    if (verdict == VERDICT_OPEN) return verdict;
    if (is_cession(branch->step))
        return verdict == VERDICT_NO || branch->is_recorded ? verdict : VERDICT_OPEN;
    return verdict == VERDICT_YES ? VERDICT_NO : VERDICT_YES;
}

/* Any step may succeed, but only the moves need fail. */
static Verdict verdict_by_branches(const TreeNode *node, Goal goal) {
    if (!node->is_recorded || !node->branches) return VERDICT_OPEN;
    Verdict verdict = VERDICT_NO;
    for (const Branch *branch = node->branches; branch; branch = branch->next_of_parent) {
        Verdict of_branch = branch_verdict(branch, goal);
        if (of_branch == VERDICT_YES) return VERDICT_YES;
        if (of_branch == VERDICT_OPEN && !is_cession(branch->step)) verdict = VERDICT_OPEN;
    }
    return verdict;
}

/* Passes a verdict on to the places above. Returns false at a contradiction. */
static bool settle(TreeNode *node, Goal goal, Verdict verdict, bool is_answer) {
    TreeQuestion *question = &node->goals[goal];
    if (verdict == VERDICT_OPEN || verdict == question->verdict) return true;
    if (question->verdict != VERDICT_OPEN && question->verdict != node->provisional)
        return verdict == node->provisional;
    question->verdict = verdict;
    question->is_answered = is_answer;
    bool agrees = true;
    for (const Branch *branch = node->arrivals; branch; branch = branch->next_of_child) {
        Goal above = branch_goal(branch, goal);
        agrees &= settle(branch->parent, above, verdict_by_branches(branch->parent, above), false);
    }
    return agrees;
}

bool tree_answer(TreeNode *node, Goal goal, Verdict verdict) {
    /* In the real game, who wins also holds, and who cannot hold cannot win. */
    bool settles_both = !node->provisional && (goal == GOAL_WIN) == (verdict == VERDICT_YES);
    return settle(node, goal, verdict, true) &&
           (!settles_both || settle(node, goal_of_reply(goal), verdict, true));
}

/* Its branches may lead to places that are known from elsewhere. If that contradicts an answer,
 * the checker has the last word. */
void tree_record(TreeNode *node, Branch *branch) {
    if (node->is_recorded && (!branch || branch->is_recorded)) return;
    node->is_recorded = true;
    if (branch) branch->is_recorded = true;
    for (Goal goal = 0; goal < GOALS; goal++)
        settle(node, goal, verdict_by_branches(node, goal), false);
}

Result tree_result(const Tree *tree) {
    Player mover = tree->root->ply % 2 ? PLAYER_SECOND : PLAYER_FIRST;
    Verdict wins = tree->root->goals[GOAL_WIN].verdict,
            holds = tree->root->goals[GOAL_HOLD].verdict;
    if (wins == VERDICT_YES) return result_of_win(mover);
    if (holds == VERDICT_NO) return result_of_win(player_opponent(mover));
    return wins == VERDICT_NO && holds == VERDICT_YES ? RESULT_DRAW : RESULT_NONE;
}

/* Branches */

/* Turns a step from `place` into one from the place as its key has it, and back. */
static Step turn(const Place *place, Step step) {
    bool is_mirrored;
    place_key(place, &is_mirrored);
    if (is_mirrored) step.column = place->board.geometry.width - 1 - step.column;
    return step;
}

Step branch_step(const Branch *branch, const Place *place) { return turn(place, branch->step); }

static Branch *find_branch(const TreeNode *node, const TreeNode *child) {
    Branch *branch = node->branches;
    while (branch && branch->child != child) branch = branch->next_of_parent;
    return branch;
}

static Branch *add_branch(TreeNode *node, TreeNode *child, Step step) {
    Branch *branch = allocate(sizeof *branch);
    *branch =
        (Branch){node, child, node->branches, child->arrivals, step, .ranks = {UNRANKED, UNRANKED}};
    return node->branches = child->arrivals = branch;
}

void tree_expand(Tree *tree, TreeNode *node, const Place *place) {
    if (node->branches) return;
    for (Step move = {.column = 0}; move.column < place->board.geometry.width; move.column++) {
        if (!place_allows(place, move)) continue;
        Place after = *place;
        place_take(&after, move);
        TreeNode *child = tree_node(tree, &after);
        if (!find_branch(node, child)) add_branch(node, child, turn(place, move));
    }
}

Branch *tree_descend(Tree *tree, TreeNode *node, Place *place, Step step) {
    tree_expand(tree, node, place);
    Step turned = is_cession(step) ? turn(place, step) : step;
    place_take(place, step);
    TreeNode *child = tree_node(tree, place);
    Branch *branch = find_branch(node, child);
    return branch ? branch : add_branch(node, child, turned);
}

bool tree_visit(const Tree *tree, TreeQuestion *question) {
    bool is_first = question->walk != tree->walk;
    question->walk = tree->walk;
    return is_first;
}
