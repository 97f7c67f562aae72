/* What is already known about a node's children, from the tables and the book. */
#ifndef SOLVER_KERNEL_RECALL_H
#define SOLVER_KERNEL_RECALL_H

#include "solver/kernel/search.h"

/* Also starts to fetch the children's buckets, which arrive while other work goes on. */
INLINE void make_keys(const Search *search, const Node *node, Family *family, bool shared) {
    EACH_GROUP (family)
        family->keys[group] =
            keys_of(node, &family->groups[group], ply_of(node) < search->mirrored_plies);
    for (unsigned set = shared ? family->branching : 0; set; set &= set - 1)
        __builtin_prefetch(bucket_of(&search->view, child_key(family, __builtin_ctz(set))));
}

/* Returns a child of `children` that is known to reach the goal. If there is none, those that are
 * known to miss it are no longer live, and the best of their bounds and `best` is returned. */
INLINE Finding recall(Search *search, Family *family, unsigned children, bool shared, int goal,
                      Finding best) {
    for (; children; children &= children - 1) {
        int child = __builtin_ctz(children);
        Bounds known = shared ? probe(&search->view, child_key(family, child))
                              : probe_recent(search->prover->recent, child_key(family, child));
        bool refuted = -known.lower < goal;
        (void)stage_settles(shared ? STAGE_SHARED_TABLE : STAGE_RECENT_TABLE,
                            refuted || -known.upper >= goal);
        if (-known.upper >= goal) return by_child(family, children, -known.upper);
        family->live ^= (unsigned)refuted << child;
        best.bound = refuted && -known.lower > best.bound ? -known.lower : best.bound;
    }
    return best;
}

/* Past its last whole ply a book has only costly positions, and a probe costs several nodes. */
INLINE bool is_worth_the_book(const Search *search, const Node *node, int size) {
    enum { COSTLY_SIZE = 12 * OCTAVE };
    return node->taken < search->book_plies && !bits_any(ceded_of(node)) &&
           (size >= COSTLY_SIZE || node->taken < search->context->book->scope.plies);
}

/* As recall(), but from the book. */
static Finding consult_book(Search *search, const Node *node, Family *family, int goal,
                            Finding best) {
    for (unsigned set = family->live; set && best.bound < goal; set &= set - 1) {
        unsigned child = __builtin_ctz(set);
        Bitboard own = CHILD(family, own, child), other = bitboard_of(node->other);
        Board board;
        board_of(node->taken % 2 ? other : own, node->taken % 2 ? own : other, &board);
        int score;
        if (!stage_settles(STAGE_BOOK, book_score(search->context->book, &board, &score))) continue;
        family->live &= ~(1U << child);
        if (-score > best.bound) best = by_child(family, set, -score);
    }
    return best;
}

/* `bound` is the child's own, and took `nodes` to prove. */
INLINE void remember(Search *search, TTKey key, bool shared, int bound, bool is_lower,
                     uint64_t nodes) {
    if (!stage_is_on(shared ? STAGE_SHARED_TABLE : STAGE_RECENT_TABLE)) return;
    if (shared) {
        store(&search->view, key, bound, is_lower, nodes);
        search->stores++;
    } else {
        store_recent(search->prover->recent, key, bound, is_lower);
    }
}

#endif
