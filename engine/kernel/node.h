/* A position in the search, and its children. */
#ifndef KERNEL_NODE_H
#define KERNEL_NODE_H

#include "kernel/lines.h"

/* The side to move cannot win at once, and has at least one safe move. */
typedef struct {
    Bits own, other;
    Bits moves;   /* the safe ones */
    Bits against; /* the opponent's threats */
    Bits last_move;
    Bits other_lines; /* those still open to the opponent, packed; filled in when first needed */
    int ply;
} Node;

/* A child in each lane. `own` and `threats` belong to the side that made the move. */
typedef struct {
    Lanes move, own, other, empty, playable, threats;
    Lanes replies; /* the safe ones */
} Children;

INLINE Children children_of(const Node *node, Lanes moves) {
    Children children = {.move = moves, .own = node->own | moves, .other = splat(node->other)};
    Lanes filled = (node->own | node->other) | moves;
    children.empty = BOARD & ~filled;
    children.playable = (filled + BOTTOM) & BOARD;
    children.threats = threats_of(children.own) & children.empty;
    children.replies = safe_moves(children.playable, children.threats);
    return children;
}

#endif
