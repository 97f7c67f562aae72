/* All children of a node, with what the search needs to know of each. */
#ifndef SOLVER_FAMILY_H
#define SOLVER_FAMILY_H

#include "solver/ordering.h"
#include "solver/ranks.h"
#include "solver/tt/entries.h"

enum { GROUPS = (MOST_COLUMNS + LANES - 1) / LANES };

/* They come in as many groups of lanes as they need. Child i is in lane i % LANES of
 * group i / LANES, and a set of children is a bit for each. */
typedef struct {
    Children groups[GROUPS];
    Lanes keys[GROUPS];
    int group_count;
    unsigned live;      /* not refuted yet */
    unsigned branching; /* with a choice of replies; the others are not worth a table entry */
    Ranks ranks;
} Family;

#define EACH_GROUP(family)                                                                         \
    for (int group = 0; group < (GROUPS > 1 ? (family)->group_count : 1); group++)
#define CHILD(family, field, child)                                                                \
    lanes_get(&(family)->groups[GROUPS > 1 ? (child) / LANES : 0].field, (child) % LANES)
#define KEY(family, child) lanes_get((family)->keys, child)

/* Returns the children in which every reply loses at once. */
INLINE unsigned make_family(const Node *node, Family *family) {
    unsigned with_reply = 0;
    int group = 0;
    family->live = family->branching = 0;
    for (Bitboard moves = node->moves; group < GROUPS && (group == 0 || moves); group++) {
        Children *children = &family->groups[group];
        *children = children_of(node, deal(&moves));
        Lanes replies = children->replies;
        family->live |= lanes_nonzero(children->move) << group * LANES;
        with_reply |= lanes_nonzero(replies) << group * LANES;
        family->branching |= lanes_nonzero(without_lowest(replies)) << group * LANES;
    }
    family->group_count = group;
    family->branching &= family->live;
    return family->live & ~with_reply;
}

/* A key is the mover's discs under a marker on top of each column. For the shared table it is
 * hashed, mirror images alike, and the bucket is fetched while other work goes on. */
INLINE void make_keys(const View *view, const Node *node, Family *family, bool shared) {
    EACH_GROUP (family) {
        Lanes key = node->other | ADD(family->groups[group].own | node->other, BOTTOM);
        family->keys[group] = shared ? hash_of(lanes_least(key, mirror(key))) : key;
    }
    for (unsigned set = shared ? family->branching : 0; set; set &= set - 1)
        __builtin_prefetch(bucket_of(view, digest_of(KEY(family, __builtin_ctz(set)))));
}

INLINE void rank_children(const Ordering *weights, const Node *node, Family *family) {
    Outlook outlook = outlook_of(node);
    EACH_GROUP (family)
        ranks_set(&family->ranks, group,
                  promise_of(node, &outlook, &family->groups[group], weights));
}

#endif
