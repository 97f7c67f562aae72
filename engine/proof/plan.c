#include "proof/plan.h"

#include <math.h>

/* Transpositions make the jobs below a position fewer than its moves would suggest. */
static const double DISTINCT_SHARE = 0.7;

/* Before any job has been tried, one is taken to need this part of what it may. */
static const double UNTRIED_SHARE = 1.0 / 64;

typedef struct {
    const Workshop *shop;
    LongProof *proof;
    size_t most;
    bool is_cautious; /* it lists only the jobs that are to be done next */
    bool shows_progress;
    bool only_looks;  /* it lists the jobs that there are, running or not */
    double job_nodes; /* that a job is likely to take */
    bool is_upset;    /* a question on the way has been settled, so the list may be wrong */
} Planner;

static bool is_stopped(const Planner *planner) {
    return planner->only_looks || atomic_load(&planner->shop->effort->signals->stop);
}

/* Asks the engine what it can say of a question that is split. */
static bool consult(Planner *planner, const Place *place, Prospect prospect, double stake) {
    const TreeQuestion *question = prospect_question(prospect);
    if (is_stopped(planner)) return true;
    stake = fmax(stake, question->spent);
    if (!survey_steps(planner->shop, place, prospect, stake)) return false;
    return question->verdict != VERDICT_OPEN || guess_move(planner->shop, place, prospect, stake);
}

/* Lists about so many jobs for a question, on which at least `stake` nodes hang. */
static bool plan_question(Planner *planner, const Place *place, Prospect prospect, double jobs,
                          double stake) {
    LongProof *proof = planner->proof;
    TreeQuestion *question = prospect_question(prospect);
    if (question->verdict != VERDICT_OPEN) {
        /* A cession has led to a smaller game that is known from elsewhere. */
        planner->is_upset = true;
        return proof_record(proof, fact_at(place, FACT_SPLIT, prospect.goal), planner->shop->error);
    }
    if (!tree_visit(&proof->tree, question) || (question->is_running && planner->is_cautious))
        return true;
    if (!question->is_split) {
        /* One that is expected to fail has all its moves to refute, which is many jobs' worth. */
        bool is_job =
            planner->is_cautious || is_stopped(planner) || (prospect.expects_yes && jobs < 2);
        Fact fact = fact_at(place, is_job ? FACT_JOB : FACT_SPLIT, prospect.goal);
        if (is_job) {
            proof_list_job(proof, fact);
            if (planner->shows_progress) planner->shop->effort->listener(proof->job_count, 0);
            return true;
        }
        if (!proof_record(proof, fact, planner->shop->error)) return false;
    }
    if (!consult(planner, place, prospect, fmax(stake, jobs * planner->job_nodes))) return false;
    planner->is_upset = question->verdict != VERDICT_OPEN;

    /* The first step is the likeliest to succeed. Until a move has failed, others may be needless.
     */
    StepChoice choice = choose_steps(prospect, planner->is_cautious);
    bool follows_all = !choice.expects_yes && !planner->is_upset &&
                       !is_cession(choice.branches[0]->step) &&
                       (choice.failures || !planner->is_cautious);
    if (follows_all) jobs /= DISTINCT_SHARE * place->board.geometry.width;
    /* The next move is likely to cost about as much as those that have failed. */
    stake = choice.failures ? choice.failed_nodes / choice.failures : 0;
    for (int i = 0; i < (follows_all ? choice.count : 1); i++) {
        if (planner->is_upset || proof->job_count == planner->most) break;
        if (branch_verdict(choice.branches[i], prospect.goal) != VERDICT_OPEN) continue;
        Place after = *place;
        place_take(&after, branch_step(choice.branches[i], place));
        if (!plan_question(planner, &after, prospect_after(prospect, &choice, i), jobs, stake))
            return false;
    }
    return true;
}

/* A guess at the root says which question to ask, so it comes before any job. */
static bool plan_root(Planner *planner, const Place *place, double jobs) {
    Tree *tree = &planner->proof->tree;
    if (!consult(planner, place, choose_question(tree), jobs * planner->job_nodes)) return false;
    return tree_result(tree) != RESULT_NONE ||
           plan_question(planner, place, choose_question(tree), jobs, 0);
}

static bool plan(Planner planner, double jobs) {
    LongProof *proof = planner.proof = planner.shop->proof;
    Place root = place_at(&proof->folder.root);
    do {
        proof->job_count = 0;
        planner.is_upset = false;
        tree_start_walk(&proof->tree);
        if (tree_result(&proof->tree) == RESULT_NONE && !plan_root(&planner, &root, jobs))
            return false;
    } while (planner.is_upset);
    return true;
}

bool plan_all_jobs(const Workshop *shop, double jobs) {
    const LongProof *proof = shop->proof;
    long long tried = 0;
    for (int ply = 0; ply <= MAX_CELLS; ply++) tried += proof->tried[ply];
    int empty = geometry_cells(proof->folder.root.board.geometry) - proof->folder.root.board.ply;
    double job_nodes =
        tried ? (proof->total.nodes - proof->costs[FACT_GUESS].nodes) / (double)tried
              : fmin(UNTRIED_SHARE * (double)shop->effort->job_nodes, exp2(empty / 2.5));
    return plan((Planner){shop, .most = SIZE_MAX, .shows_progress = shop->effort->sample < 0,
                          .job_nodes = job_nodes},
                jobs);
}

bool plan_open_jobs(const Workshop *shop) {
    return plan((Planner){shop, .most = SIZE_MAX, .only_looks = true}, 1);
}

bool plan_next_jobs(const Workshop *shop, size_t most) {
    return plan((Planner){shop, .most = most, .is_cautious = true}, 1);
}
