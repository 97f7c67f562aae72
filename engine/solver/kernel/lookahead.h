/* A short, selective search over the guide's predictions. At the top of a large tree it costs next
 * to nothing, and it finds the tactics that the guide cannot see. It leaves the corrections out,
 * since they are learnt in small trees and mislead in large ones. */
#ifndef SOLVER_KERNEL_LOOKAHEAD_H
#define SOLVER_KERNEL_LOOKAHEAD_H

#include "solver/kernel/hunch.h"
#include "solver/kernel/recall.h"

enum {
    PLY = 16, /* depths have fractions */
    DEEPEST = 13 * PLY,
    /* From about 340 nodes on, or 3,400 on 7x6, the depth grows. */
    LOOKAHEAD_SIZE = IS_STANDARD_SHAPE ? 3000 : 2150,
    DEPTH_PER_OCTAVE = 12, /* of the size; and a move loses as much for each octave of its price */
    /* On larger boards, the guide judges an early deadline too poorly to do without corrections in
     * any but the largest trees. */
    DEADLINE_DELAY = LAYOUT == ROOMY ? 0 : 6 * OCTAVE,
    RIVAL_MARGIN = OCTAVE / 4,
    SURE_ODDS = 12 * OCTAVE,  /* past which nothing is looked into */
    OVERLAP = 3 * OCTAVE / 8, /* what the refutations of a node's moves have in common */
};

INLINE int blend(int a, int b, int sixteenths_of_b) { return a + (b - a) * sixteenths_of_b / 16; }

OUTLINE int cheapest_of(const Prediction *moves, unsigned set) {
    int cheapest = __builtin_ctz(set);
    for (; set; set &= set - 1)
        if (price_of(moves[__builtin_ctz(set)]) < price_of(moves[cheapest]))
            cheapest = __builtin_ctz(set);
    return cheapest;
}

/* A node's prediction, from those of its moves. A yes takes one move, and any might do, though they
 * tend to stand or fall together. A no takes them all. */
INLINE Prediction back_up(const Prediction *moves, unsigned set) {
    int cheapest = cheapest_of(moves, set);
    Prediction node = moves[cheapest];
    int best_odds = node.odds;
    for (set ^= 1U << cheapest; set; set &= set - 1) {
        Prediction move = moves[__builtin_ctz(set)];
        if (move.odds > best_odds) best_odds = move.odds;
        node.odds = log_sum(node.odds, move.odds);
        node.no_cost = log_sum(node.no_cost, move.no_cost);
    }
    return (Prediction){blend(best_odds, node.odds, 4), node.yes_cost, node.no_cost - OVERLAP};
}

/* A position that is looked at counts as a node, so that limits hold here too. */
INLINE Prediction glimpse(Search *search, const Node *node, int goal) {
    if (is_abandoned(search) || !count_node(search, node)) return SURE_THING;
    (void)stage_settles(STAGE_LOOKAHEAD, false);
    return predict(search, node, goal);
}

/* What a yes costs if some cession is worth a try. */
INLINE int cost_with_ceding(Search *search, const Node *node, int goal, int cost) {
    Offer offers[MOST_COLUMNS];
    for (int i = list_offers(node, goal, offers); i--;) {
        Node smaller;
        if (accept_offer(node, goal, offers[i], &smaller))
            cost = capped(cost, price_of(glimpse(search, &smaller, goal_after(offers[i], goal))));
    }
    return cost;
}

/* Fills in `moves` for the live children. Returns those that the shared table does not settle. */
INLINE unsigned glimpse_children(Search *search, const Node *node, Family *family, int goal,
                                 Prediction *moves) {
    unsigned unknown = family->live;
    bool shared = plies_to_decide(node, goal) > search->recent_horizon;
    if (shared) make_keys(search, node, family, true);
    for (unsigned set = family->live; set; set &= set - 1) {
        int child = __builtin_ctz(set);
        Bounds known = {-UNKNOWN, UNKNOWN};
        if (shared && family->branching >> child & 1)
            known = probe(&search->view, child_key(family, child));
        if (-known.upper >= goal || -known.lower < goal) {
            moves[child] = -known.upper >= goal ? SURE_THING : for_the_opponent(SURE_THING);
            unknown ^= 1U << child;
        } else {
            Node next = child_node(node, family, child);
            moves[child] = for_the_opponent(glimpse(search, &next, 1 - goal));
        }
    }
    return unknown;
}

static Prediction look_ahead(Search *search, Node node, int goal, Prediction prior, int depth);

/* Looks into the moves from the cheapest on, for as long as they rival the best so far. */
INLINE Prediction look_into_moves(Search *search, const Node *node, int goal, int depth) {
    Family family;
    if (make_family(node, &family)) return SURE_THING;
    Prediction moves[MOST_COLUMNS] = {{0}};
    unsigned left = glimpse_children(search, node, &family, goal, moves);
    int first = price_of(moves[cheapest_of(moves, family.live)]), least = INT16_MAX;
    while (left && depth > PLY) {
        int child = cheapest_of(moves, left), price = price_of(moves[child]);
        if (price > least + RIVAL_MARGIN) break;
        int reduction = (price - first) * DEPTH_PER_OCTAVE / OCTAVE;
        moves[child] =
            for_the_opponent(look_ahead(search, child_node(node, &family, child), 1 - goal,
                                        for_the_opponent(moves[child]), depth - PLY - reduction));
        least = capped(least, price_of(moves[child]));
        left ^= 1U << child;
    }
    Prediction found = back_up(moves, family.live);
    if (depth > PLY && found.odds > -OCTAVE && may_cede(goal))
        found.yes_cost = cost_with_ceding(search, node, goal, found.yes_cost);
    Student *student = search->context->student;
    if (student && !is_abandoned(search) &&
        student->wants_estimate((depth + PLY - 1) / PLY, size_of(found))) {
        Sketch sketch;
        sketch_node(node, goal, &sketch);
        student->learn_estimate(student, &sketch, found);
    }
    return found;
}

/* Improves `prior`, the guide's prediction for the node. The best of several noisy values is too
 * good, so the prior keeps a share, and most of all in the costs. */
static Prediction look_ahead(Search *search, Node node, int goal, Prediction prior, int depth) {
    int taken = node.taken;
    if (depth <= 0 || abs(prior.odds) > SURE_ODDS || !quiesce(&node, &goal)) return prior;
    Prediction found = look_into_moves(search, &node, goal, depth);
    if ((node.taken - taken) % 2) found = for_the_opponent(found);
    return (Prediction){blend(found.odds, prior.odds, 3), blend(found.yes_cost, prior.yes_cost, 9),
                        blend(found.no_cost, prior.no_cost, 9)};
}

/* The best prediction for the node that is worth its cost, when a tree of this size is at stake. */
INLINE Prediction refined(Search *search, Hunch *hunch, const Node *node, int goal, int size) {
    if (goal != 0 && goal != 1) size -= DEADLINE_DELAY;
    int depth = (size - LOOKAHEAD_SIZE) * DEPTH_PER_OCTAVE / OCTAVE;
    hunch->is_corrected = depth <= 0 || !stage_is_on(STAGE_LOOKAHEAD);
    if (hunch->is_corrected)
        hunch->prediction =
            corrected(&search->prover->corrections, &hunch->traits, hunch->prediction);
    Prediction prior = hunch->is_turned ? for_the_opponent(hunch->prediction) : hunch->prediction;
    if (hunch->is_corrected) return prior;
    const Student *student = search->context->student;
    return look_ahead(search, *node, goal, prior,
                      capped(depth, student ? student->most_plies * PLY : DEEPEST));
}

#endif
