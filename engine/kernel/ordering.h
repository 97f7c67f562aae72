/* Which move to try first: a weighted sum of counts. */
#ifndef KERNEL_ORDERING_H
#define KERNEL_ORDERING_H

#include "kernel/node.h"
#include "kernel/weights.h"

/* One side's open lines before the move, packed. */
typedef struct {
    Bits open, begun, half_done;
    Bits timely;        /* begun, and with every empty cell playable or on that side's rows */
    Bits threat_makers; /* the empty cells of the lines that are half done */
} Prospects;

INLINE Prospects prospects_of(Bits discs, Bits open, Bits within_reach) {
    Prospects prospects = {.open = open};
    prospects.begun = open & PACKED(LINES_TOUCHING, discs);
    prospects.half_done = open & PACKED(LINES_WITH_TWO, discs);
    prospects.timely = prospects.begun & PACKED(LINES_INSIDE, discs | within_reach);
    prospects.threat_makers = CELLS_OF_PACKED(prospects.half_done) & ~discs;
    return prospects;
}

/* What the features of all children have in common. */
typedef struct {
    Bits own_rows; /* those that zugzwang tends to give the mover: odd for the first player */
    Prospects own, other;
} Outlook;

INLINE Outlook outlook_of(const Node *node) {
    Bits filled = node->own | node->other, empty = BOARD & ~filled;
    Bits playable = (filled + BOTTOM) & BOARD, rows = node->ply % 2 ? EVEN_ROWS : ODD_ROWS;
    Bits own_lines = PACKED(LINES_INSIDE, node->own | empty);
    return (Outlook){rows, prospects_of(node->own, own_lines, playable | (empty & rows)),
                     prospects_of(node->other, node->other_lines, playable | (empty & ~rows))};
}

/* Signed, in the low 16 bits of each lane. */
INLINE Lanes promise_of(const Node *node, const Outlook *outlook, const Children *children,
                        const Ordering *weights) {
    Lanes move = children->move, threats = children->threats, playable = children->playable;
    Lanes through = PACKED(LINES_TOUCHING, move), above = move << UP & BOARD;
    /* A threat right above one of the opponent's never comes up. */
    Lanes useful = threats & ~(node->against << UP), blocks = threats & playable;
    Lanes waiting = useful & ~playable, timely = waiting & outlook->own_rows;

    const Lanes counted[FEATURES] = {
        [THREATS] = useful,
        [THREATS_PLAYABLE] = blocks,
        [THREATS_ONE_UP] = useful & playable << 1,
        [THREATS_TWO_UP] = useful & playable << 2,
        [THREATS_STACKED] = useful & threats >> UP,
        [THREATS_LOWEST] = waiting & up_to(threats | node->against),
        [THREATS_TIMELY] = timely & up_to(timely | (node->against & ~outlook->own_rows)),
        [THREATS_ABOVE_MOVE] = threats & ~up_to(move),
        [THREAT_RIGHT_ABOVE_MOVE] = threats & above,
        [THREAT_TWO_ABOVE_BLOCK] = threats & blocks << 2,
        [BLOCK_MAKES_THREAT] = blocks & outlook->other.threat_makers,
        [BLOCK_OFFERS_THREAT] = blocks << UP & outlook->own.threat_makers,
        [REPLIES] = children->replies,
        [SAME_COLUMN] = move & node->last_move << UP,
        [UPRIGHT_PAIR_CAPPED] = move & (node->other << 1 & node->other << 2 & ~ROW(6)),
        [OWN_LINES] = through & outlook->own.open,
        [OWN_LINES_BEGUN] = through & outlook->own.begun,
        [OWN_LINES_HALF_DONE] = through & outlook->own.half_done,
        [OWN_LINES_TIMELY] = through & outlook->own.timely,
        [OTHER_LINES] = through & outlook->other.open,
        [OTHER_LINES_BEGUN] = through & outlook->other.begun,
        [OTHER_LINES_HALF_DONE] = through & outlook->other.half_done,
        [OTHER_LINES_TIMELY] = through & outlook->other.timely,
        [OTHER_LINES_OFFERED] = PACKED(LINES_TOUCHING, above) & outlook->other.begun,
    };
    Lanes sum = lanes_look_up(weights->cells, move);
#pragma GCC unroll 32
    for (int feature = 0; feature < FEATURES; feature++)
        sum += lanes_scale(lanes_count(counted[feature]), weights->features[feature]);
    return sum;
}

#endif
