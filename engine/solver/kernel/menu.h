/* The ways on from a node of a large tree, which are its moves or else its cessions, ranked by
 * their prices.
 *
 * Several threads may be in the node. If it is likely to succeed, one way is all that it needs, so
 * a thread joins the way that another has taken. If not, every way has to be searched, so it takes
 * one that is still free. */
#ifndef SOLVER_KERNEL_MENU_H
#define SOLVER_KERNEL_MENU_H

#include "solver/kernel/lookahead.h"

enum {
    RANK_OF_NO_PRICE = 0x1000, /* ranks have no sign */
    SHARED_SIZE = 7 * OCTAVE,  /* threads do not divide smaller trees among themselves */
};

typedef enum { MOVE, CESSION } WayKind;

typedef struct {
    Hunch hunch;
    Prediction prediction; /* for the side that chooses */
    uint64_t mark;         /* by which threads tell each other that they are in it */
} Way;

typedef struct {
    Way ways[MOST_COLUMNS];
    Ranks ranks;
} WayMenu;

/* The way leads to `next`, where `goal` is asked. `size` is that of the node that chooses. */
INLINE void add_way(Search *search, WayMenu *menu, int index, const Node *next, int goal, int size,
                    WayKind kind, int handicap) {
    Way *way = &menu->ways[index];
    make_hunch(search, *next, goal, &way->hunch);
    Prediction prediction = refined(search, &way->hunch, next, goal, size);
    way->prediction = kind == MOVE ? for_the_opponent(prediction) : prediction;
    way->mark = size >= SHARED_SIZE ? node_hash(next) : 0;
    Student *student = search->context->student;
    if (student) handicap += student->whim(student);
    int rank = RANK_OF_NO_PRICE + price_of(way->prediction) + handicap;
    menu->ranks.of[index] = rank < 0 ? 0 : capped(rank, INT16_MAX);
}

/* Those of `ways` whose price is under the limit. */
INLINE unsigned ways_under(const WayMenu *menu, unsigned ways, int limit) {
    for (unsigned set = ways; set; set &= set - 1)
        if (menu->ranks.of[__builtin_ctz(set)] >= RANK_OF_NO_PRICE + limit) ways ^= set & -set;
    return ways;
}

INLINE _Atomic uint64_t *busy_slot(const Search *search, const Way *way) {
    return &search->context->tt->busy[way->mark % BUSY_SLOTS];
}

INLINE bool is_busy(const Search *search, const Way *way) {
    return way->mark &&
           atomic_load_explicit(busy_slot(search, way), memory_order_relaxed) == way->mark;
}

/* Those of `ways` that another thread is in. */
INLINE unsigned busy_ways(const Search *search, const WayMenu *menu, unsigned ways) {
    for (unsigned set = ways; set; set &= set - 1)
        if (!is_busy(search, &menu->ways[__builtin_ctz(set)])) ways ^= set & -set;
    return ways;
}

INLINE int choose_in_company(const Search *search, const WayMenu *menu, unsigned open,
                             bool must_join) {
    unsigned busy = busy_ways(search, menu, open), preferred = must_join ? busy : open & ~busy;
    return ranks_first(&menu->ranks, preferred ? preferred : open);
}

/* Returns whether this thread has marked the way as busy, and so has to clear the mark. */
INLINE bool enter_way(const Search *search, const Way *way) {
    if (!way->mark || is_busy(search, way)) return false;
    atomic_store_explicit(busy_slot(search, way), way->mark, memory_order_relaxed);
    return true;
}

INLINE void leave_way(const Search *search, const Way *way) {
    atomic_store_explicit(busy_slot(search, way), 0, memory_order_relaxed);
}

#endif
