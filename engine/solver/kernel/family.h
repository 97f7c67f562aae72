/* All children of a node, with what the search needs to know of each. */
#ifndef SOLVER_KERNEL_FAMILY_H
#define SOLVER_KERNEL_FAMILY_H

#include "solver/kernel/keys.h"
#include "solver/kernel/ranks.h"

enum { GROUPS = (MOST_COLUMNS + LANES - 1) / LANES };

/* They come in as many groups of lanes as they need. Child i is in lane i % LANES of
 * group i / LANES, and a set of children is a bit for each. */
typedef struct {
    Children groups[GROUPS];
    TTKeys keys[GROUPS];
    Bits other_lines[LINE_SETS]; /* those still open to the opponent before the move */
    Ranks ranks;
    int group_count;
    unsigned live;      /* not refuted yet */
    unsigned branching; /* with a choice of replies; the others are not worth a table entry */
} Family;

#define EACH_GROUP(family)                                                                         \
    for (int group = 0; group < (GROUPS > 1 ? (family)->group_count : 1); group++)
#define GROUP_OF(child) (GROUPS > 1 ? (unsigned)(child) / LANES : 0)
#define CHILD(family, field, child)                                                                \
    lanes_get(&(family)->groups[GROUP_OF(child)].field, (unsigned)(child) % LANES)

INLINE TTKey child_key(const Family *family, unsigned child) {
    const TTKeys *keys = &family->keys[GROUP_OF(child)];
    return (TTKey){lanes_word(&keys->hash, child % LANES),
                   LONG_KEYS ? lanes_word(&keys->rest, child % LANES) : 0};
}

/* Returns the children in which every reply loses at once. */
INLINE unsigned make_family(const Node *node, Family *family) {
    unsigned live = 0, with_reply = 0, branching = 0;
    int group = 0;
    for (Bitboard moves = node->moves; group < GROUPS && (group == 0 || moves); group++) {
        Children *children = &family->groups[group];
        make_children(node, deal(&moves), children);
        live |= lanes_nonzero(children->move) << group * LANES;
        with_reply |= lanes_nonzero(children->replies) << group * LANES;
        branching |= lanes_nonzero(WITHOUT_LOWEST(children->replies)) << group * LANES;
    }
    family->group_count = group;
    family->live = live;
    family->branching = branching & live;
    return live & ~with_reply;
}

INLINE void find_other_lines(const Node *node, Family *family) {
    for (int i = 0; i < LINE_SETS; i++)
        family->other_lines[i] =
            LINE_SET(LINES_INSIDE, other_and_claims(node) | (BOARD & ~filled_of(node)), i);
}

INLINE Node child_node(const Node *node, const Family *family, unsigned child) {
    return (Node){
        .own = node->other,
        .other = bits_of(CHILD(family, own, child)),
        .moves = CHILD(family, replies, child),
        .against = bits_of(CHILD(family, threats, child)),
        .last_move = bits_of(CHILD(family, move, child)),
        .ceded = ceded_of(node),
        .claims = node->claims,
        .seal = seal_of_child(node),
        .taken = node->taken + 1,
    };
}

#endif
