/* The state of one thread's search for the answer to one question, and what a node returns. */
#ifndef SOLVER_KERNEL_SEARCH_H
#define SOLVER_KERNEL_SEARCH_H

#include "solver/counters.h"
#include "solver/kernel/entries.h"
#include "solver/kernel/family.h"

enum {
    /* With at most this many plies to decide, results go to the thread's own small table. */
    RECENT_HORIZON = 18,
    /* In company, so that a small tree is shared too, with at most these. */
    RECENT_HORIZON_IN_COMPANY = 14,
    SMALL_TREE_HORIZON = 32,
    NO_PLY = MAX_CELLS + 1,
    NOBODY = -1,
};

/* A bound on the mover's score: a lower one if it reaches the goal, and else an upper one. With a
 * lower bound comes the way to it, which is a move and the columns that are ceded before it. All of
 * it fits into two registers. */
typedef struct {
    int bound;
    uint8_t cell;
    bool has_wall;
    uint64_t cession_ends; /* four bits for each column; 0 if it is not ceded */
} Finding;

#define NO_FINDING ((Finding){.bound = -UNKNOWN})

/* A node on this thread's path that other threads may settle. */
typedef struct {
    TTKey key;
    int goal;
    bool is_shared;
} SharedNode;

typedef struct {
    Prover *prover;
    const SolverContext *context;
    const Node *root;
    TTView view;
    int book_plies;              /* the book has nothing beyond */
    int mirrored_plies;          /* until here a position shares its entry with its mirror image */
    int recent_horizon, horizon; /* of the thread's own table, and of the root */
    size_t stores;               /* since the table last grew */
    /* The search is unwinding: nodes with this many cells taken, or more, return at once, and what
     * they return means nothing. NO_PLY while all is well. */
    int abandoned_at;
    int underdog;     /* the parity of the plies of the side that should fail, or NOBODY */
    bool only_orders; /* no child of the root is searched, and the result means nothing */
    SharedNode path[NO_PLY];
} Search;

INLINE bool is_abandoned(const Search *search) { return search->abandoned_at != NO_PLY; }

INLINE bool has_guide(const Search *search) {
    return stage_is_on(STAGE_GUIDE) && search->context->guide.network;
}

/* The lowest of `moves` secures the bound. */
INLINE Finding by_move(Bitboard moves, int bound) {
    return (Finding){.bound = bound, .cell = (uint8_t)bitboard_lowest(moves)};
}

/* The first of `children` secures the bound. */
INLINE Finding by_child(const Family *family, unsigned children, int bound) {
    return by_move(CHILD(family, move, (unsigned)__builtin_ctz(children)), bound);
}

static void grow_tt(Search *search) {
    SolverTT *tt = search->context->tt;
    if (tt_grow(tt, search->stores / STORES_PER_NEW_BUCKET, LONG_KEYS, search->prover->is_hurried))
        search->stores %= STORES_PER_NEW_BUCKET;
    search->view = view_of(tt);
}

/* Abandons the whole proof if the prover is told to, or else the part that another thread has
 * finished meanwhile. */
static void poll(Search *search, int taken) {
    if (!search->prover->poll(search->prover)) {
        search->abandoned_at = 0;
        return;
    }
    grow_tt(search);
    if (search->prover->has_company && search->horizon < SMALL_TREE_HORIZON)
        search->recent_horizon = RECENT_HORIZON_IN_COMPANY;
    for (; taken > 0; taken--) {
        if (!search->path[taken].is_shared) continue;
        Bounds known = probe(&search->view, search->path[taken].key);
        int goal = search->path[taken].goal;
        if (known.lower >= goal || known.upper < goal) search->abandoned_at = taken;
    }
}

/* Returns false if the search has been abandoned instead. */
INLINE bool count_node(Search *search, const Node *node) {
    if (search->prover->nodes >= search->prover->next_poll) {
        poll(search, node->taken);
        if (is_abandoned(search)) return false;
    }
    search->prover->nodes++;
    return true;
}

#endif
