#include "proof/top.h"

#include <math.h>

#include "book/repertoire_draft.h"
#include "proof/job.h"

typedef struct {
    Tree *tree;
    Engine *engine;
    int plies;
    RepertoireDraft draft;
    Error *error;
} TopWriter;

/* In a smaller game, only the verdict that the ceder wants also holds in the real one. */
static bool is_real(const TreeNode *node, Goal goal, Verdict verdict) {
    return node->goals[goal].verdict == verdict && verdict != node->provisional;
}

static Score result_at(const TreeNode *node) {
    if (is_real(node, GOAL_WIN, VERDICT_YES)) return (Score){SCORE_DECIDED, 1};
    if (is_real(node, GOAL_HOLD, VERDICT_NO)) return (Score){SCORE_DECIDED, -1};
    bool is_drawn = is_real(node, GOAL_WIN, VERDICT_NO) && is_real(node, GOAL_HOLD, VERDICT_YES);
    return (Score){is_drawn ? SCORE_EXACT : SCORE_NONE, 0};
}

/* A move that keeps the result or, where all lose, the one that was hardest to refute. */
static Move best_move(const TreeNode *node, const Place *place, Goal goal, bool is_lost) {
    const Branch *best = NULL;
    for (const Branch *branch = node->branches; branch; branch = branch->next_of_parent) {
        if (is_cession(branch->step) || (!is_lost && branch_verdict(branch, goal) != VERDICT_YES))
            continue;
        if (!best || branch_question(branch, goal)->spent > branch_question(best, goal)->spent)
            best = branch;
    }
    return best ? branch_step(best, place).column : NO_MOVE;
}

static Move solve_again(const TopWriter *writer, const Place *place) {
    Cessions cessions;
    ProofJob job;
    job_solve(&job, writer->engine, place_task(place, GOAL_WIN, &cessions));
    return job.verdict == VERDICT_YES ? job.task.move : NO_MOVE;
}

static bool write_place(TopWriter *writer, const TreeNode *node, const Place *place) {
    Score result = result_at(node);
    long index = repertoire_index(&writer->draft, &place->board);
    if (!result.kind || (index >= 0 && writer->draft.entries[index].kind > SCORE_ESTIMATE))
        return true;
    Goal goal = result.value > 0 ? GOAL_WIN : GOAL_HOLD;
    Move move = best_move(node, place, goal, result.value < 0);
    if (move == NO_MOVE && result.value > 0 && node->goals[goal].is_answered &&
        node->ply <= writer->plies) {
        /* That may take minutes, and a command that is stopped goes on from the file. */
        if (!repertoire_save(&writer->draft, writer->error)) return false;
        move = solve_again(writer, place);
    }
    int effort = (int)log2(1 + node->goals[goal].spent);
    return move == NO_MOVE ||
           repertoire_put(&writer->draft, &place->board,
                          (BookEntry){0, result.value, move, result.kind, effort}, writer->error);
}

static bool write_from(TopWriter *writer, TreeNode *node, const Place *place) {
    if (node->ply > MAX_BOOK_PLIES || place->board.result != RESULT_NONE ||
        !tree_visit(writer->tree, node->goals))
        return true;
    if (!write_place(writer, node, place)) return false;
    for (const Branch *branch = node->branches; branch; branch = branch->next_of_parent) {
        Place after = *place;
        place_take(&after, branch_step(branch, place));
        if (!write_from(writer, branch->child, &after)) return false;
    }
    return true;
}

bool top_write_book(LongProof *proof, Engine *engine, int plies, const char *path, Error *error) {
    TopWriter writer = {&proof->tree, engine, plies, .error = error};
    Place root = place_at(&proof->folder.root);
    tree_start_walk(&proof->tree);
    bool ok = repertoire_open(&writer.draft, path, root.board.geometry, error) &&
              write_from(&writer, proof->tree.root, &root) && repertoire_save(&writer.draft, error);
    repertoire_destroy(&writer.draft);
    return ok;
}
