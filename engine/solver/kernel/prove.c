/* The prover: a null-window negamax that handles all children of a node at once, one in each lane
 * of a vector. It answers one question, whether the side to move scores at least `goal`.
 *
 * Read search_node() first, and then expand(). A stage's two factors say how many times as many
 * nodes it takes without that stage: for exact scores on 8x8, and for the winner of the empty 8x5.
 * ../README.md says how to measure them. */
#include "game/geometry.h"
#include "solver/kernel/guided.h"
#include "solver/kernel/ordering.h"
#include "solver/kernel/settling.h"

/* With fewer plies to decide, a search for claims costs more than the tree that it may save. */
enum { COVER_HORIZON = 10 };

/* The underdog is expected to fail with every move, so in a small tree it gets a cheap order. On
 * 7x6 the full order costs too little for that to pay. */
INLINE void rank_children(const Search *search, const Node *node, Family *family, int goal,
                          int size) {
    const int16_t *history = history_of(&search->prover->history, node->taken);
    if (!IS_STANDARD_SHAPE && size < GUIDED_SIZE && search->underdog == ply_of(node) % 2) {
        EACH_GROUP (family)
            ranks_set(&family->ranks, group, rough_score(node, &family->groups[group], history));
        return;
    }
    int horizon = plies_to_decide(node, goal);
    const Ordering *weights =
        ordering_for(&search->context->orderings, CELLS - node->taken - horizon, horizon,
                     closer_moves_at(node->taken), goal > 0);
    BothSides sides = both_sides_of(node, family->other_lines);
    EACH_GROUP (family)
        ranks_set(&family->ranks, group,
                  ordering_score(node, &sides, &family->groups[group], weights, history));
}

/* The rest of search_node(), with the same contract, once every child has a safe reply. The
 * cheapest cutoffs come first. The tables are probed after the strategies, so that their prefetch
 * has time to finish. */
INLINE Finding expand(Search *search, const Node *node, Family *family, int goal, int size) {
    int horizon = plies_to_decide(node, goal);
    bool shared = horizon > search->recent_horizon;
    make_keys(search, node, family, shared);

    /* Stage 3. Following (1.5, 2.0): after some move, answering in the same column reaches the
     * goal. */
    if (stage_is_on(STAGE_FOLLOWING) &&
        following_may_pay(goal, horizon, CELLS - node->taken - horizon)) {
        Settled by_following = settle_by_following(node, family, goal);
        if (stage_settles(STAGE_FOLLOWING, by_following.children))
            return by_child(family, by_following.children, by_following.score);
    }

    /* Stage 4. Guessed claims (3.5, 1.1): after some move, the opponent has no line until past the
     * deadline.
     */
    find_other_lines(node, family);
    Guess guess = {0};
    if (stage_is_on(STAGE_GUESSED_CLAIMS) && may_delay(goal)) {
        guess = settle_by_guessed_claims(node, family, goal);
        if (stage_settles(STAGE_GUESSED_CLAIMS, guess.holding))
            return by_child(family, guess.holding, goal);
    }

    /* Stage 5. The shared table (3.0, 1.6) or the recent one (3.4, 2.3), and the book, for all
     * children before any is searched. Two calls let the compiler keep the choice of table out of
     * the loop. */
    Finding best = shared ? recall(search, family, family->branching, true, goal, NO_FINDING)
                          : recall(search, family, family->branching, false, goal, NO_FINDING);
    if (is_worth_the_book(search, node, size))
        best = consult_book(search, node, family, goal, best);
    if (best.bound >= goal) return best;

    /* Stage 6. Ordering (6.0, 1.8), by counts of threats and lines, and by history (1.7, 1.1). */
    family->ranks = (Ranks){.of = {0}};
    if (stage_is_on(STAGE_ORDERING) && family->live & (family->live - 1))
        rank_children(search, node, family, goal, size);

    /* Stage 7. Searched claims (1.1, 1.0), in the best child whose guess came close. */
    unsigned close = horizon >= COVER_HORIZON ? guess.close & family->live : 0;
    if (stage_is_on(STAGE_SEARCHED_CLAIMS) && close) {
        unsigned holding = settle_by_searched_claims(node, family, goal, close);
        if (stage_settles(STAGE_SEARCHED_CLAIMS, holding)) return by_child(family, holding, goal);
    }

    /* Stage 8. In a large tree, the guide (5.4, 1.9) orders the moves, with its corrections
     * (1.3, 1.0) or a look ahead (1.0, 3.2). Stages 9 and 10 are in guided.h. */
    if (size >= GUIDED_SIZE && has_choice(node) && family->live && has_guide(search))
        return search_guided(search, node, family, shared, goal, size, best);
    if (node == search->root) note_root_order(search, family, &family->ranks);
    if (search->only_orders) return best;
    return search_children(search, node, family, shared, goal, has_choice(node) ? 0 : size, best);
}

/* The closer plays to win, and has a line with its standing claims. It gets those when the rest of
 * the board is full, so a draw there is a win. The contract is that of search_node(). */
static Finding search_for_a_draw(Search *search, const Node *node, int goal, int size) {
    Node holding = *node;
    holding.claims = bits_of(0);
    if (node == search->root) search->root = &holding;
    Finding found = search_node(search, &holding, 1 - goal, size);
    if (search->root == &holding) search->root = node;
    if (!found.bound) found.bound = closer_moves_at(node->taken) ? 1 : -1;
    return found;
}

/* The side to move cannot win at once, and `node->moves` are safe ones, at least one. With `score`
 * the true score of the best of them, this returns
 *
 *   a bound >= goal   only if score >= bound, with a move that secures the bound;
 *   a bound <  goal   only if score <= bound;
 *   anything at all   if the search has been abandoned at this node or above it.
 *
 * `size` is the logarithm of the nodes that this is expected to take. No result depends on it. */
static Finding search_node(Search *search, const Node *node, int goal, int size) {
    assert(node_is_sound(node) && !is_abandoned(search));
    if (!count_node(search, node)) return NO_FINDING;

    /* Standing claims that count can still make a line once the rest of the board is full. */
    int empty = CELLS - node->taken, slack = 0;
    if (bits_any(node->claims)) {
        if (has_line_of_claims(node)) return search_for_a_draw(search, node, goal, size);
        if (empty == 1)
            return by_move(node->moves, has_line(own_and_claims(node) | bits_of(node->moves)));
        slack = 2;
    }

    /* Stage 1. The deadline. Neither side wins with its next disc, which bounds the score. */
    empty += slack;
    int worst = -(empty - 2) / 2, fastest = (empty - 1) / 2;
    if (stage_settles(STAGE_DEADLINE, empty <= 2 || worst >= goal || fastest < goal))
        return by_move(node->moves, empty <= 2 ? 0 : worst >= goal ? worst : fastest);

    /* Stage 2. Forks: make all children, and look for one in which every reply loses at once. */
    Family family;
    unsigned forks = make_family(node, &family);
    if (stage_settles(STAGE_FORKS, forks)) return by_child(&family, forks, fastest - slack / 2);
    if (fastest - 1 < goal) return (Finding){.bound = fastest - 1};
    return expand(search, node, &family, goal, size);
}

static int root_size(const Search *search, const Question *question) {
    if (search->horizon < GUIDED_HORIZON || !has_guide(search)) return 0;
    int size = size_of(predict(search, search->root, question->goal)) + OCTAVE;
    return question->order_stake ? capped(size, cost_of(question->order_stake)) : size;
}

static bool prove(Prover *prover, const SolverContext *context, const Question *question,
                  Answer *answer) {
    shape_adopt(question->board->geometry);
    Node root;
    if (!make_root(question, &root, answer)) return true;
    Search search;
    start_search(&search, prover, context, question, &root);
    Finding found = search_node(&search, &root, question->goal, root_size(&search, question));
    grow_tt(&search);
    give_answer(question, found, answer);
    return !is_abandoned(&search);
}

const Variant VARIANT = {prove, INSTRUCTION_SET, LAYOUT, FIXED_GEOMETRY};
