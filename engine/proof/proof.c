#include "proof/proof.h"

#include <math.h>
#include <stdlib.h>

#include "base/system.h"
#include "proof/choice.h"

Place proof_place(const LongProof *proof, const Fact *fact) {
    Place place;
    place_follow(&place, proof->folder.root.board.geometry, fact->steps);
    return place;
}

void proof_list_job(LongProof *proof, Fact job) {
    if (proof->job_count == proof->job_room) {
        proof->job_room = 2 * proof->job_room + 64;
        proof->jobs = realloc(proof->jobs, proof->job_room * sizeof *proof->jobs);
        if (!proof->jobs) system_fail("out of memory");
    }
    proof->jobs[proof->job_count++] = job;
}

/* The way from the root to a fact. */
typedef struct {
    Place place;
    TreeNode *node;
    Branch *branches[MAX_CELLS + MAX_SIDE];
    int length;
} Lineage;

static void trace(LongProof *proof, const Fact *fact, Lineage *lineage) {
    lineage->place = place_at(&proof->folder.root);
    lineage->node = proof->tree.root;
    lineage->length = 0;
    for (const char *text = fact->steps + lineage->node->ply; *text && *text != '-';) {
        Branch *branch =
            tree_descend(&proof->tree, lineage->node, &lineage->place, step_parse(&text));
        lineage->branches[lineage->length++] = branch;
        lineage->node = branch->child;
    }
}

/* The question before a step on the way to the fact's. */
static TreeQuestion *question_before(const Lineage *lineage, const Fact *fact, int step) {
    TreeNode *node = lineage->branches[step]->parent;
    return &node->goals[(lineage->node->ply - node->ply) % 2 ? goal_of_reply(fact->value)
                                                             : fact->value];
}

bool proof_needs_job(LongProof *proof, const Fact *job) {
    Lineage lineage;
    trace(proof, job, &lineage);
    for (int step = 0; step < lineage.length; step++)
        if (question_before(&lineage, job, step)->verdict != VERDICT_OPEN) return false;
    const TreeQuestion *question = &lineage.node->goals[job->value];
    return question->verdict == VERDICT_OPEN && !question->is_split;
}

/* A guess that has seen the end of the game outweighs any other. */
static void learn_guess(Branch *branch, const Fact *guess) {
    double nodes = llabs(guess->value) == PROVEN_ESTIMATE ? HUGE_VAL : (double)guess->nodes + 1;
    if (nodes <= branch->guess_nodes) return;
    branch->guess_nodes = nodes;
    branch->estimate = (int)guess->value;
}

/* An answer splits every question on the way to it, so that no job's work hangs on another line. */
static bool learn(void *context, const Fact *fact, Error *error) {
    LongProof *proof = context;
    if (fact->kind == FACT_JOB) {
        proof_list_job(proof, *fact);
        return true;
    }
    Cost cost = {1, (double)fact->nodes, (double)fact->milliseconds / 1000};
    cost_add(&proof->costs[fact->kind], cost);
    cost_add(&proof->total, cost);
    Lineage lineage;
    trace(proof, fact, &lineage);
    if (fact->kind == FACT_GUESS) {
        learn_guess(lineage.branches[lineage.length - 1], fact);
        return true;
    }
    for (int step = 0; step < lineage.length; step++) {
        tree_record(lineage.branches[step]->parent, lineage.branches[step]);
        question_before(&lineage, fact, step)->spent += cost.nodes;
        question_before(&lineage, fact, step)->is_split = true;
    }
    TreeNode *node = lineage.node;
    TreeQuestion *question = &node->goals[fact->value];
    question->spent += cost.nodes;
    question->was_job |= fact->nodes > TRIFLING_NODES;
    proof->tried[node->ply] += fact->nodes > TRIFLING_NODES;
    if (fact->kind == FACT_YES || fact->kind == FACT_NO)
        return tree_answer(node, fact->value, fact->kind == FACT_YES ? VERDICT_YES : VERDICT_NO) ||
               error_set(error, "the answer for %s contradicts others", fact->steps);
    question->is_split = true;
    question->is_planned |= fact->kind == FACT_SPLIT;
    tree_expand(&proof->tree, node, &lineage.place);
    tree_record(node, NULL);
    return true;
}

bool proof_record(LongProof *proof, Fact fact, Error *error) {
    return folder_add(&proof->folder, &fact, error) && learn(proof, &fact, error);
}

bool proof_open(LongProof *proof, const char *path, const Route *root, const char *writer,
                Error *error) {
    *proof = (LongProof){0};
    if (!folder_open(&proof->folder, path, root, writer, error)) return false;
    Place place = place_at(&proof->folder.root);
    tree_init(&proof->tree, &place);
    return folder_read(&proof->folder, learn, proof, error);
}

void proof_close(LongProof *proof) {
    folder_close(&proof->folder);
    tree_destroy(&proof->tree);
    free(proof->jobs);
}
