/* A position in the search, and its children. */
#ifndef KERNEL_NODE_H
#define KERNEL_NODE_H

#include "kernel/lines.h"

/* The side to move cannot win at once, and has at least one safe move. */
typedef struct {
    Bits own, other;
    Bits against; /* the opponent's threats */
    Bits last_move;
    Bits other_lines[SHEAVES]; /* those still open to the opponent; filled in when first needed */
    Mask moves;                /* the safe ones */
    int ply;
} Node;

/* A child in each lane. `own` and `threats` belong to the side that made the move. */
typedef struct {
    Lanes move, own, empty, playable, threats;
    Lanes replies; /* the safe ones */
} Children;

/* The moves after which the owner of `threats` cannot win at once. */
INLINE Lanes safe_moves(Lanes playable, Lanes threats) {
    Lanes forced = playable & threats;
    return choose(forced, choose(without_lowest(forced), (Lanes){0}, forced), playable) &
           ~SHR(threats, UP);
}

INLINE Children children_of(const Node *node, Lanes moves) {
    Children children = {.move = moves, .own = node->own | moves};
    Lanes filled = (node->own | node->other) | moves;
    children.empty = BOARD & ~filled;
    children.playable = ADD(filled, BOTTOM) & BOARD;
    children.threats = threats_of(children.own) & children.empty;
    children.replies = safe_moves(children.playable, children.threats);
    return children;
}

#endif
