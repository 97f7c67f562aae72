#include "proof/guess.h"

#include <math.h>

enum {
    STAKE_PER_GUESS_NODE = 256,
    LEAST_GUESS_NODES = 4096,
    ROOT_GUESS_NODES = 16384,
    GUESS_GROWTH = 4, /* a guess is made again when it may take this many times the nodes */
    COMFORT = 75,     /* centipawns, with which a move that is to win is not doubted */
    SALVAGED_STEPS = 8,
    LEAST_STAKE = 256,
    ORDER_FORESIGHT = 64, /* a question that is split may well take this many times its stake */
    SURVEY_GROWTH = 16,   /* its steps are ordered again when the stake has grown so much */
};

/* The solver's order */

static Task ask_briefly(const Workshop *shop, const Place *place, Goal goal) {
    Cessions cessions;
    Task task = place_task(place, goal, &cessions);
    task.max_nodes = TRIFLING_NODES;
    engine_solve(shop->engine, &task);
    task.cessions = NULL;
    return task;
}

static MoveOrder ask_for_order(const Workshop *shop, const Place *place, Goal goal, double stake) {
    Cessions cessions;
    Task task = place_task(place, goal, &cessions);
    task.order_stake = (uint64_t)fmin(ORDER_FORESIGHT * stake, 0x1p62);
    task.signals = shop->effort->signals;
    engine_solve(shop->engine, &task);
    return task.order;
}

/* Records the answer if the solver has it at hand. */
static bool glance(const Workshop *shop, const Place *place, Goal goal) {
    Task task = ask_briefly(shop, place, goal);
    if (task.lower < task.goal && task.upper >= task.goal) return true;
    Fact answer = fact_at(place, task.lower >= task.goal ? FACT_YES : FACT_NO, goal);
    answer.nodes = (long long)task.nodes;
    return proof_record(shop->proof, answer, shop->error);
}

/* A failed cession is no part of the proof, so one that fails at once is not even recorded. */
static bool is_worth_trying(const Workshop *shop, const Place *smaller, Goal goal) {
    if (place_verdict(smaller, goal) == VERDICT_NO) return false;
    Task task = ask_briefly(shop, smaller, goal);
    return task.upper >= task.goal;
}

static void rank_steps(const Workshop *shop, const Place *place, Prospect prospect,
                       const MoveOrder *order) {
    for (int rank = order->offer_count + order->length - 1; rank >= 0; rank--) {
        Step step = rank < order->offer_count
                        ? order->offers[rank]
                        : (Step){.column = order->moves[rank - order->offer_count]};
        if (!place_allows(place, step)) continue;
        Place after = *place;
        place_take(&after, step);
        if (is_cession(step) && !is_worth_trying(shop, &after, prospect.goal)) continue;
        after = *place;
        tree_descend(&shop->proof->tree, prospect.node, &after, step)->ranks[prospect.goal] = rank;
    }
}

bool survey_steps(const Workshop *shop, const Place *place, Prospect prospect, double stake) {
    TreeQuestion *question = prospect_question(prospect);
    Goal goal = prospect.goal;
    stake = fmax(stake, LEAST_STAKE);
    if (stake < SURVEY_GROWTH * question->surveyed) return true;
    question->surveyed = stake;
    tree_expand(&shop->proof->tree, prospect.node, place);
    MoveOrder order = ask_for_order(shop, place, goal, stake);
    if (!order.length && !glance(shop, place, goal)) return false;
    rank_steps(shop, place, prospect, &order);
    /* A move that the solver leaves out is most likely refuted in its table. */
    for (const Branch *branch = prospect.node->branches; branch; branch = branch->next_of_parent) {
        if (question->verdict != VERDICT_OPEN || is_cession(branch->step) ||
            branch->ranks[goal] != UNRANKED || branch_verdict(branch, goal) != VERDICT_OPEN)
            continue;
        Place after = *place;
        place_take(&after, branch_step(branch, place));
        if (!glance(shop, &after, goal_of_reply(goal))) return false;
    }
    return true;
}

bool salvage_job(const Workshop *shop, Place place, Goal goal) {
    Prospect prospect = {tree_node(&shop->proof->tree, &place), goal, true};
    double stake = prospect_question(prospect)->spent;
    for (int step = 0; step < SALVAGED_STEPS; step++) {
        if (prospect_question(prospect)->verdict != VERDICT_OPEN) break;
        prospect_question(prospect)->surveyed = 0; /* the table has learnt since */
        if (!survey_steps(shop, &place, prospect, stake)) return false;
        StepChoice choice = choose_steps(prospect, true);
        if (!choice.count) break;
        place_take(&place, branch_step(choice.branches[0], &place));
        prospect = prospect_after(prospect, &choice, 0);
    }
    return true;
}

/* The second opinion */

/* How far estimates from so many nodes must differ, in centipawns, to mean anything. The solver's
 * order aims at the cheapest proof and the estimate does not, so in doubt the solver is right. */
static double noise_of(double nodes) { return 400 / (log2(nodes) - 10); }

static Report search_among(const Workshop *shop, const Place *place, MoveSet moves, double nodes) {
    Limits limits = {.nodes = (uint64_t)nodes, .moves = moves};
    return engine_search(shop->engine, &place->board, &limits, shop->effort->signals,
                         (Listener){0});
}

static int centipawns_of(Score score) {
    if (score.kind == SCORE_ESTIMATE || !score.value) return score.value;
    return score.value > 0 ? PROVEN_ESTIMATE : -PROVEN_ESTIMATE;
}

/* Keeps the `first` move unless that is in doubt and another is clearly better. */
static bool record_guess(const Workshop *shop, Place place, Goal goal, MoveSet moves, Move first,
                         double nodes) {
    Report kept = search_among(shop, &place, 1U << first, nodes);
    int estimate = centipawns_of(kept.score);
    moves &= ~(1U << first);
    Move move = first;
    if (moves && estimate < (goal == GOAL_WIN ? COMFORT : 0)) {
        Report other = search_among(shop, &place, moves, nodes);
        int gain = centipawns_of(other.score) - estimate;
        if (gain > noise_of(nodes)) move = other.variation[0];
        if (gain > 0) estimate += gain;
        kept.nodes += other.nodes;
    }
    if (atomic_load(&shop->effort->signals->stop)) return true;
    place_take(&place, (Step){.column = move});
    Fact guess = fact_at(&place, FACT_GUESS, estimate);
    guess.nodes = (long long)kept.nodes;
    return proof_record(shop->proof, guess, shop->error);
}

bool guess_move(const Workshop *shop, const Place *place, Prospect prospect, double stake) {
    TreeNode *node = prospect.node;
    bool is_root = node == shop->proof->tree.root;
    double nodes = fmax(stake / STAKE_PER_GUESS_NODE, is_root ? ROOT_GUESS_NODES : 0);
    /* The engine's play knows nothing of smaller games. */
    if (place->ceder || nodes < LEAST_GUESS_NODES || nodes < GUESS_GROWTH * node->considered)
        return true;
    StepChoice choice = choose_steps(prospect, true);
    const Branch *first = NULL;
    MoveSet moves = 0;
    for (int i = choice.count - 1; i >= 0; i--)
        if (!is_cession(choice.branches[i]->step))
            moves |= 1U << branch_step(first = choice.branches[i], place).column;
    /* Where all moves are needed, their order hardly matters. The root's estimate always does. */
    bool matters =
        is_root || (choice.expects_yes && first == choice.branches[0] && choice.count > 1);
    if (!first || !matters || 2 * nodes < GUESS_GROWTH * first->guess_nodes) return true;
    node->considered = nodes;
    return record_guess(shop, *place, prospect.goal, moves, branch_step(first, place).column,
                        nodes);
}
