#include "proof/forecast.h"

#include <math.h>

#include "proof/choice.h"

/* These four are fitted to finished runs; `make proofs-forecasts` shows how well. */

/* The first move that is tried is the hardest to refute, and leaves transpositions for the rest.
 * The second costs this part of it, and each later one that part of the one before. */
static const double SECOND_MOVE_SHARE = 0.7, LATER_MOVE_SHARE = 0.6;

/* A job that was too big, and has no part to go by, takes so many times its nodes yet. */
static const double OVERRUN = 6;

/* The second question of a draw, as a part of the first. */
static const double SECOND_QUESTION_SHARE = 0.5;

typedef struct {
    Tree *tree;
    double means[MAX_CELLS + 1]; /* what a job of each ply costs in the end, with all its parts */
    bool is_minimum;
} Forecaster;

/* What the next move is likely to cost, by those that have been tried in order. */
static double cost_of_next_move(const TreeNode *node, Goal goal) {
    double sum = 0, most = 0;
    int count = 0;
    for (const Branch *branch = node->branches; branch; branch = branch->next_of_parent) {
        const TreeQuestion *after = branch_question(branch, goal);
        if (is_cession(branch->step) || after->spent <= TRIFLING_NODES) continue;
        double nodes = after->spent + after->left;
        sum += nodes;
        most = fmax(most, nodes);
        count++;
    }
    return count ? (SECOND_MOVE_SHARE * most + sum - most) / (count * count) : 0;
}

/* The nodes that are left for an open question. If nothing has been spent on it, that is `untried`
 * or, where that is 0, the mean of its ply. */
static double nodes_left(Forecaster *forecaster, Prospect prospect, double untried) {
    TreeQuestion *question = prospect_question(prospect);
    if (!tree_visit(forecaster->tree, question)) return 0;
    if (!question->is_split) return untried > 0 ? untried : forecaster->means[prospect.node->ply];
    StepChoice choice = choose_steps(prospect, false);
    int needed = choice.expects_yes ? 1 : choice.count;
    double left = 0;
    int begun = 0;
    for (int i = 0; i < needed; i++) {
        if (!branch_question(choice.branches[i], prospect.goal)->is_split) continue;
        left += nodes_left(forecaster, prospect_after(prospect, &choice, i), 0);
        begun++;
    }
    /* The jobs that a plan lists are tried in any order, so there one says no more than another. */
    untried = question->is_planned ? 0 : cost_of_next_move(prospect.node, prospect.goal);
    if (!question->is_planned && !begun && !choice.failures)
        untried = OVERRUN * question->spent / needed;
    for (int i = 0; i < needed; i++)
        if (!branch_question(choice.branches[i], prospect.goal)->is_split) {
            left += nodes_left(forecaster, prospect_after(prospect, &choice, i), untried);
            untried *= LATER_MOVE_SHARE;
        }
    return question->left = left;
}

/* A ply at which no job has been tried borrows from the nearest that is deeper, or else from the
 * deepest. Returns whether any mean has changed. */
static bool update_means(Forecaster *forecaster) {
    Cost tried[MAX_CELLS + 1] = {{0}};
    for (TreeNode *node = forecaster->tree->newest; node; node = node->older)
        for (TreeQuestion *question = node->goals; question < node->goals + GOALS; question++) {
            if (question->was_job)
                cost_add(&tried[node->ply], (Cost){1, question->spent + question->left, 0});
            question->left = 0;
        }
    int deepest = MAX_CELLS;
    while (deepest && !tried[deepest].count) deepest--;
    bool has_changed = false;
    for (int ply = MAX_CELLS, lender = deepest; ply >= 0 && tried[deepest].count; ply--) {
        if (tried[ply].count) lender = ply;
        double mean = tried[lender].nodes / (double)tried[lender].count;
        has_changed |= fabs(mean - forecaster->means[ply]) > 0.001 * mean;
        forecaster->means[ply] = mean;
    }
    return has_changed;
}

/* Each pass carries what the parts of big jobs cost up to the ply above (Pang Chen's stratified
 * sampling). */
static double estimate(Tree *tree) {
    Forecaster forecaster = {.tree = tree};
    Prospect root = choose_question(tree);
    double left = 0;
    for (int pass = 0; (update_means(&forecaster) || pass < 2) && pass < MAX_CELLS; pass++) {
        tree_start_walk(tree);
        left = nodes_left(&forecaster, root, 0);
    }
    if (left > 0 && expects_a_draw(tree) &&
        root.node->goals[goal_of_reply(root.goal)].verdict == VERDICT_OPEN)
        left += SECOND_QUESTION_SHARE * (prospect_question(root)->spent + left);
    return left;
}

ProofForecast proof_forecast(LongProof *proof) {
    ProofForecast forecast = {0};
    if (tree_result(&proof->tree) != RESULT_NONE) return forecast;
    for (size_t i = 0; i < proof->job_count; i++)
        forecast.left.count += proof_needs_job(proof, &proof->jobs[i]);
    forecast.left.nodes = estimate(&proof->tree);
    if (forecast.left.nodes == 0) return forecast;
    forecast.left.seconds = forecast.left.nodes * proof->total.seconds / proof->total.nodes;
    forecast.done = proof->total.nodes / (proof->total.nodes + forecast.left.nodes);
    forecast.is_minimum = proof->costs[FACT_YES].nodes + proof->costs[FACT_NO].nodes <
                          proof->costs[FACT_BIG].nodes / 100;
    return forecast;
}
