/* Searching a node of a large tree, where the guide chooses among the moves and the cessions. */
#ifndef SOLVER_KERNEL_GUIDED_H
#define SOLVER_KERNEL_GUIDED_H

#include "solver/kernel/descent.h"
#include "solver/kernel/menu.h"
#include "solver/kernel/root.h"

enum {
    /* The guide is asked only about the moves that rank within this of the first. The margin grows
     * with the size of the tree. */
    CONTENDER_MARGIN = 1150,
    RANKS_PER_PRICE = 3, /* the ordering knows the history, so it keeps a say in the price */

    /* Cessions are looked at if the best move has these odds, and a win by it costs this much. */
    CEDING_ODDS = -17 * OCTAVE / 4,
    CEDING_COST = 7 * OCTAVE / 2,
    /* One is tried if its price exceeds that cost by less than this, which each failure lowers. */
    CEDING_ALLOWANCE = 7 * OCTAVE / 4,
    CEDING_SETBACK = 5 * OCTAVE / 8,

    UNDERDOG_ODDS = 2 * OCTAVE, /* against a side, for it to be the underdog */
};

/* Tries the smaller games whose price is under `limit`. Returns a lower bound that reaches the goal
 * if one of them gives it. Otherwise returns NO_FINDING, since a loss in a smaller game says
 * nothing. */
static Finding search_ceding(Search *search, const Node *node, int goal, int size, int limit) {
    Offer offers[MOST_COLUMNS];
    WayMenu menu;
    menu.ranks = (Ranks){.of = {0}};
    Node smaller;
    unsigned open = 0;
    for (int i = list_offers(node, goal, offers); i--;) {
        if (!accept_offer(node, goal, offers[i], &smaller)) continue;
        add_way(search, &menu, i, &smaller, goal_after(offers[i], goal), size, CESSION, 0);
        open |= 1U << i;
    }
    if (is_abandoned(search)) return NO_FINDING;
    if (node == search->root)
        note_root_offers(search, offers, &menu.ranks, ways_under(&menu, open, limit));
    for (; !search->only_orders && !is_abandoned(search); limit -= CEDING_SETBACK) {
        unsigned joined = search->prover->has_company ? busy_ways(search, &menu, open) : 0;
        unsigned worth = joined ? joined : ways_under(&menu, open, limit);
        if (!worth) break;
        int chosen = ranks_first(&menu.ranks, worth),
            smaller_goal = goal_after(offers[chosen], goal);
        const Way *way = &menu.ways[chosen];
        accept_offer(node, goal, offers[chosen], &smaller);
        uint64_t before = search->prover->nodes;
        bool has_marked = search->prover->has_company && enter_way(search, way);
        Finding found = search_node(search, &smaller, smaller_goal, size_of(way->prediction));
        if (has_marked) leave_way(search, way);
        if (is_abandoned(search)) break;
        learn_from(search, &way->hunch, &smaller, smaller_goal, size, found.bound, before);
        if (stage_settles(STAGE_CEDING, found.bound >= smaller_goal))
            return after_ceding(offers[chosen], found);
        open ^= 1U << chosen;
    }
    return NO_FINDING;
}

/* Puts the live children that rank within `margin` of the first on the menu. Returns those that are
 * on it now, given those that were `listed` before. */
INLINE unsigned list_contenders(Search *search, const Node *node, const Family *family, int goal,
                                int size, WayMenu *menu, unsigned listed, int margin) {
    const uint16_t *ranks = family->ranks.of;
    int bar = ranks[ranks_first(&family->ranks, family->live)] + margin;
    int top = ranks[ranks_first(&family->ranks, family->live | listed)];
    for (unsigned set = family->live & ~listed; set; set &= set - 1) {
        int child = __builtin_ctz(set);
        if (ranks[child] > bar) continue;
        Node next = child_node(node, family, child);
        add_way(search, menu, child, &next, 1 - goal, size, MOVE,
                (ranks[child] - top) / RANKS_PER_PRICE);
        listed |= 1U << child;
    }
    return listed;
}

/* As search_child(), for one that is on the menu and that other threads may settle meanwhile. */
INLINE int search_way(Search *search, const Node *node, const Family *family, unsigned child,
                      const Way *way, bool shared, int goal, int size) {
    Node next = child_node(node, family, child);
    uint64_t before = search->prover->nodes;
    // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): a listed way has a prediction.
    int odds = way->prediction.odds;
    search->underdog = abs(odds) < UNDERDOG_ODDS ? NOBODY : (ply_of(node) + (odds > 0)) % 2;
    bool has_marked = search->prover->has_company && enter_way(search, way);
    search->path[next.taken] =
        (SharedNode){child_key(family, child), 1 - goal, shared && family->branching >> child & 1};
    int bound = search_child(search, family, child, &next, shared, goal,
                             size_of(for_the_opponent(way->prediction)));
    search->path[next.taken].is_shared = false;
    if (has_marked) leave_way(search, way);
    if (!is_abandoned(search))
        learn_from(search, &way->hunch, &next, 1 - goal, size, -bound, before);
    return bound;
}

/* As search_children(), for a node with a choice whose tree is expected to have the given size. It
 * is kept out of line, so that small trees do not carry its frame. */
OUTLINE Finding search_guided(Search *search, const Node *node, Family *family, bool shared,
                              int goal, int size, Finding best) {
    WayMenu menu;
    menu.ranks = (Ranks){.of = {0}};
    unsigned open = family->live, listed = 0;
    uint64_t before = search->prover->nodes;
    for (bool is_first = true; family->live && best.bound < goal; is_first = false) {
        bool in_company = shared && search->prover->has_company && size >= SHARED_SIZE;
        int margin = node == search->root || in_company
                         ? UINT16_MAX
                         : CONTENDER_MARGIN + (size - GUIDED_SIZE) / 2;
        listed = list_contenders(search, node, family, goal, size, &menu, listed, margin);
        if (is_abandoned(search)) break;
        int child = ranks_first(&menu.ranks, family->live & listed);
        Prediction likeliest = menu.ways[child].prediction;
        if (is_first && node == search->root) note_root_order(search, family, &menu.ranks);

        /* Stage 9. Ceding (5.7, 1.0): a smaller game, without one of the columns, reaches the goal.
         */
        if (is_first && may_cede(goal) && likeliest.odds >= CEDING_ODDS &&
            likeliest.yes_cost >= CEDING_COST) {
            Finding by_ceding =
                search_ceding(search, node, goal, size, likeliest.yes_cost + CEDING_ALLOWANCE);
            if (by_ceding.bound >= goal || is_abandoned(search)) return by_ceding;
            before = search->prover->nodes;
        }

        if (search->only_orders) break;

        /* Stage 10. Search the next child. */
        if (in_company) {
            child = choose_in_company(search, &menu, family->live & listed, likeliest.odds >= 0);
            best = recall(search, family, family->branching & 1U << child, true, goal, best);
            if (best.bound >= goal || !(family->live >> child & 1)) continue;
        }
        int bound = search_way(search, node, family, child, &menu.ways[child], shared, goal, size);
        if (search->abandoned_at <= node->taken) break;
        if (is_abandoned(search)) { /* another thread has settled the child */
            search->abandoned_at = NO_PLY;
            best = recall(search, family, 1U << child, true, goal, best);
        } else if (stage_settles(is_first ? STAGE_FIRST_CHILD : STAGE_LATER_CHILD, bound >= goal)) {
            update_history(search, node, family, child, open, before);
            best = by_child(family, 1U << child, bound);
        } else {
            family->live ^= 1U << child;
            if (bound > best.bound) best.bound = bound;
        }
    }
    return best;
}

#endif
