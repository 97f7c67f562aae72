/* The guide's view of one node: asking for it, and learning from how the search went. Costs and
 * sizes are binary logarithms of nodes, in the guide's units. */
#ifndef SOLVER_KERNEL_HUNCH_H
#define SOLVER_KERNEL_HUNCH_H

#include "solver/kernel/ceding.h"
#include "solver/kernel/sketching.h"

/* The guide knows only positions with a choice, so forced moves are played first. The prediction
 * and the traits are those of the position after them. */
typedef struct {
    Prediction prediction;
    Traits traits;     /* none if the forced moves end the game */
    bool is_turned;    /* the other side is to move there */
    bool is_corrected; /* by its traits, which are then to learn from the search */
} Hunch;

enum {
    /* In a tree of under about 20 nodes, or with fewer plies to decide, the guide costs more than
     * it saves. The nodes of 7x6 are cheaper and its ordering is better, so there it takes 128. */
    GUIDED_SIZE = IS_STANDARD_SHAPE ? 7 * OCTAVE : 17 * OCTAVE / 4,
    GUIDED_HORIZON = IS_STANDARD_SHAPE ? 18 : 12,
    MOST_DISCOUNT = 3 * OCTAVE,
    RISK = 2 * OCTAVE,
};

#define SURE_THING ((Prediction){.odds = 16 * OCTAVE})

/* The logarithm of the sum of two numbers, from theirs, to within a tenth of an octave. */
INLINE int log_sum(int a, int b) {
    int gap = abs(a - b), near = gap < 4 * OCTAVE ? 4 * OCTAVE - gap : 0;
    return (a > b ? a : b) + near * near / (16 * OCTAVE);
}

/* To within a tenth of an octave, for at least one node. */
INLINE int cost_of(uint64_t nodes) {
    int zeros = __builtin_clzll(nodes);
    return (62 - zeros) * OCTAVE + (int)(nodes << zeros >> 55) * OCTAVE / 256;
}

INLINE Prediction for_the_opponent(Prediction prediction) {
    return (Prediction){-prediction.odds, prediction.no_cost, prediction.yes_cost};
}

/* The nodes that a search is expected to take, whichever way it ends. A node that is likely to fail
 * counts as smaller, since the order of its moves then matters little. */
INLINE int size_of(Prediction p) {
    int discount = p.odds < 0 ? capped(-p.odds * 11 / 16, MOST_DISCOUNT) : 0;
    return log_sum(p.yes_cost + p.odds, p.no_cost) - log_sum(p.odds, 0) - discount;
}

/* The expected nodes over the chance of success. Of independent tries, of which one has to succeed,
 * it is cheapest to take the lowest price first. A try that fails was a close call, and so costs
 * more than the guide expects of a failure. That is why the odds weigh double, and a risk is added.
 */
INLINE int price_of(Prediction p) { return log_sum(p.yes_cost, p.no_cost - 2 * p.odds + RISK); }

/* Plays the forced moves. Returns false if they end the game, and then the side to move has won, or
 * else the board is as good as full. */
OUTLINE bool quiesce(Node *node, int *goal) {
    while (!has_choice(node)) {
        Family family;
        if (node->taken >= CELLS - 2 || make_family(node, &family)) return false;
        *node = child_node(node, &family, __builtin_ctz(family.live));
        *goal = 1 - *goal;
    }
    if (has_line_of_claims(node)) {
        node->claims = bits_of(0);
        *goal = 1 - *goal;
    }
    return true;
}

INLINE uint16_t trait_of(uint64_t word) { return word * 0x9E3779B97F4A7C15 >> (64 - TRAIT_BITS); }

/* Which columns are ceded, where the threats are, the last move, and each column's threats and
 * pairs. Each trait belongs to one kind of question. */
INLINE void find_traits(const Node *node, const Sketch *sketch, Traits *traits) {
    const uint64_t MIX = 0xD6E8FEB86659FD93;
    uint64_t question = (sketch->head << 16 | sketch->facts[1] << 8 | sketch->facts[2]) * MIX;
    Bitboard ceded = bitboard_of(node->ceded), empty = bitboard_of(BOARD & ~filled_of(node));
    uint64_t of_ceded = question, of_threats = ~question, of_move = question + 1;
    for (int word = 0; word < WORDS_PER_LANE; word++) {
        of_ceded = (of_ceded ^ of_ceded >> 32 ^ (uint64_t)(ceded >> 64 * word)) * MIX;
        of_move =
            (of_move ^ of_move >> 32 ^ (uint64_t)(bitboard_of(node->last_move) >> 64 * word)) * MIX;
        for (int side = 0; side < 2; side++) {
            uint64_t threats =
                sketch->planes[IN_THREAT][side][word] & (uint64_t)(empty >> 64 * word);
            of_threats = (of_threats ^ of_threats >> 32 ^ threats) * MIX;
        }
    }
    traits->of[0] = trait_of(of_ceded ^ of_ceded >> 32);
    traits->of[1] = trait_of(of_threats ^ of_threats >> 32);
    traits->of[2] = trait_of(of_move ^ of_move >> 32);
    for (int i = 0; i < sketch->column_count; i++) {
        unsigned bit = sketch->columns[i].playable_bit, word = LAYOUT == WIDE ? bit / 64 : 0;
        uint64_t cells = bit, column = (1U << capped(sketch->columns[i].room, 14)) - 1;
        for (int plane = IN_THREAT; plane <= IN_PAIR; plane++)
            for (int side = 0; side < 2; side++)
                cells = cells << 14 | (sketch->planes[plane][side][word] >> bit % 64 & column);
        traits->of[WHOLE_BOARD_TRAITS + i] = trait_of((cells ^ cells >> 29) + question);
    }
    traits->count = WHOLE_BOARD_TRAITS + sketch->column_count;
}

static void make_hunch(const Search *search, Node node, int goal, Hunch *hunch) {
    int taken = node.taken;
    bool is_open = quiesce(&node, &goal);
    hunch->is_turned = (node.taken - taken) % 2;
    if (stage_settles(STAGE_GUIDE, !is_open)) {
        hunch->prediction = SURE_THING;
        hunch->traits.count = 0;
        return;
    }
    Sketch sketch;
    sketch_node(&node, goal, &sketch);
    find_traits(&node, &sketch, &hunch->traits);
    hunch->prediction = search->context->guide.predict(search->context->guide.network, &sketch);
}

/* For the side to move at the node, without corrections. */
OUTLINE Prediction predict(const Search *search, const Node *node, int goal) {
    Node quiet = *node;
    Prediction prediction = SURE_THING;
    if (quiesce(&quiet, &goal)) {
        Sketch sketch;
        sketch_node(&quiet, goal, &sketch);
        prediction = search->context->guide.predict(search->context->guide.network, &sketch);
    }
    return (quiet.taken - node->taken) % 2 ? for_the_opponent(prediction) : prediction;
}

RARE void tell_student(Student *student, Node node, int goal, bool reaches_goal, uint64_t nodes) {
    Sketch sketch;
    quiesce(&node, &goal);
    sketch_node(&node, goal, &sketch);
    student->learn(student, &sketch, reaches_goal, nodes);
}

/* The search of the node began at the count `before`, and has found `bound`. */
INLINE void learn_from(const Search *search, const Hunch *hunch, const Node *node, int goal,
                       int parent_size, int bound, uint64_t before) {
    uint64_t nodes = search->prover->nodes - before;
    if (!hunch->traits.count || !nodes) return;
    bool reaches_goal = (bound >= goal) != hunch->is_turned;
    if (stage_is_on(STAGE_CORRECTIONS) && hunch->is_corrected)
        corrections_learn(&search->prover->corrections, &hunch->traits, hunch->prediction,
                          reaches_goal, cost_of(nodes));
    Student *student = search->context->student;
    if (student && student->wants(student, parent_size))
        tell_student(student, *node, goal, reaches_goal, nodes);
}

#endif
