/* Searching a node's children one after another, in the order of their ranks. */
#ifndef SOLVER_KERNEL_DESCENT_H
#define SOLVER_KERNEL_DESCENT_H

#include <assert.h>

#include "solver/kernel/hunch.h"
#include "solver/kernel/recall.h"

enum {
    HISTORY_STEP = 8, /* for each doubling of the work that a cutoff took */
    /* A tree that takes more is not small, whatever the guide said. */
    SURPRISING_NODES = IS_STANDARD_SHAPE ? 512 : 128,
};

static Finding search_node(Search *search, const Node *node, int goal, int size);

/* Of the children that were `open` at the node count `before`, this one has cut off. */
INLINE void update_history(Search *search, const Node *node, const Family *family, unsigned child,
                           unsigned open, uint64_t before) {
    if (!(open & (open - 1)) || !stage_is_on(STAGE_HISTORY)) return;
    unsigned failed = open ^ family->live;
    int16_t *cells = search->prover->history.cells[node->taken % 2];
    int step = HISTORY_STEP * (64 - __builtin_clzll((search->prover->nodes - before) | 1));
    history_nudge(&cells[bitboard_lowest(CHILD(family, move, child))], failed ? step : step / 8);
    for (; failed; failed &= failed - 1)
        history_nudge(&cells[bitboard_lowest(CHILD(family, move, __builtin_ctz(failed)))], -step);
}

/* Searches `next`, a live child, and stores what it finds. Returns the bound for the side that
 * makes the move, or -UNKNOWN if the child was abandoned. */
INLINE int search_child(Search *search, const Family *family, unsigned child, const Node *next,
                        bool shared, int goal, int size) {
    assert(family->live >> child & 1);
    uint64_t before = search->prover->nodes;
    int bound = search_node(search, next, 1 - goal, size).bound;
    if (search->abandoned_at <= next->taken) return -UNKNOWN;
    bound = bound_to_keep(next, 1 - goal, bound);
    if (family->branching >> child & 1)
        remember(search, child_key(family, child), shared, bound, bound >= 1 - goal,
                 search->prover->nodes - before);
    return -bound;
}

/* Searches the live children by rank until one reaches the goal, and returns that one. If none
 * does, returns the best of their bounds and `best`, which is that of the children already out.
 * Each child's tree is expected to have the given size. */
INLINE Finding search_children(Search *search, const Node *node, Family *family, bool shared,
                               int goal, int size, Finding best) {
    assert(best.bound < goal);
    unsigned open = family->live;
    uint64_t before = search->prover->nodes;
    while (family->live && !is_abandoned(search)) {
        int child = ranks_first(&family->ranks, family->live);
        Node next = child_node(node, family, child);
        int bound = search_child(search, family, child, &next, shared, goal, size);
        if (stage_settles(family->live == open ? STAGE_FIRST_CHILD : STAGE_LATER_CHILD,
                          bound >= goal)) {
            update_history(search, node, family, child, open, before);
            return by_child(family, 1U << child, bound);
        }
        family->live ^= 1U << child;
        if (bound > best.bound) best.bound = bound;
        if (search->prover->nodes - before > SURPRISING_NODES &&
            plies_to_decide(node, goal) >= GUIDED_HORIZON)
            size = GUIDED_SIZE;
    }
    return best;
}

#endif
