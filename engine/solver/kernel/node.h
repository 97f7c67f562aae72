/* A position in the search, and its children. */
#ifndef SOLVER_KERNEL_NODE_H
#define SOLVER_KERNEL_NODE_H

#include "solver/counters.h"
#include "solver/kernel/bitboard/lines.h"

/* The side to move cannot win at once, and has at least one safe move. */
typedef struct {
    Bits own, other;
    Bits against; /* the opponent's threats */
    Bits last_move;
    Bits ceded, seal; /* cells that are out of play (ceding.h), and their part of the key */
    Bits claims;      /* those of the ceded cells that count towards the closer's lines */
    Bitboard moves;   /* the safe ones */
    int taken;        /* the cells that are filled or ceded */
} Node;

INLINE Bits ceded_of(const Node *node) { return node->ceded; }

/* Each side's discs, with the standing claims if they count towards its lines. */
INLINE Bits own_and_claims(const Node *node) {
    return node->own | (node->claims & -(uint64_t)closer_moves_at(node->taken));
}

INLINE Bits other_and_claims(const Node *node) {
    return node->other | (node->claims & -(uint64_t)!closer_moves_at(node->taken));
}

INLINE Bits filled_of(const Node *node) { return node->own | node->other | ceded_of(node); }

/* The discs that were really played. */
INLINE int ply_of(const Node *node) { return node->taken - bits_count(ceded_of(node)); }

/* The horizon. A win that scores `goal` or, for a goal of holding out, the loss that misses it,
 * must come within this many plies. */
INLINE int plies_to_decide(const Node *node, int goal) {
    return CELLS + 2 - 2 * (goal > 0 ? goal : 1 - goal) - node->taken;
}

INLINE bool has_choice(const Node *node) { return node->moves & (node->moves - 1); }

/* A child in each lane. `own` and `threats` belong to the side that made the move. */
typedef struct {
    Lanes move, own, empty, playable, threats;
    Lanes replies; /* the safe ones */
} Children;

/* The moves after which the owner of `threats` cannot win at once. */
INLINE Lanes safe_moves(Lanes playable, Lanes threats) {
    Lanes forced = playable & threats;
    return choose(forced, choose(WITHOUT_LOWEST(forced), (Lanes){0}, forced), playable) &
           ~SHR(threats, UP);
}

/* The invariants of a node, for assertions. */
static inline bool node_is_sound(const Node *node) {
    Lanes filled = splat(filled_of(node));
    Lanes against = threats_of(splat(node->other)) & ~filled;
    Lanes unsafe = bits_of(node->moves) & ~safe_moves(PLAYABLE(filled), against);
    Lanes floating = filled & ~(SHL(filled, UP) | BOTTOM | node->ceded);
    Lanes faults = (filled & ~BOARD) | floating | (node->own & node->other) |
                   (against ^ node->against) | unsafe;
    return node->moves && !lanes_nonzero(faults) && lanes_count(filled)[0] == (uint64_t)node->taken;
}

INLINE void make_children(const Node *node, Lanes moves, Children *children) {
    Lanes filled = filled_of(node) | moves;
    children->move = moves;
    children->own = node->own | moves;
    children->empty = BOARD & ~filled;
    children->playable = PLAYABLE(filled);
    children->threats = threats_of(children->own) & children->empty;
    children->replies = safe_moves(children->playable, children->threats);
}

#endif
