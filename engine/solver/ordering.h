/* Which move to try first: a weighted sum of counts. */
#ifndef SOLVER_ORDERING_H
#define SOLVER_ORDERING_H

#include "solver/node.h"
#include "solver/weights.h"

/* One side's open lines before the move. */
typedef struct {
    Bits open[SHEAVES], begun[SHEAVES], half_done[SHEAVES];
    Bits timely[SHEAVES]; /* begun, and with every empty cell playable or on that side's rows */
    Bits threat_makers;   /* the empty cells of the lines that are half done */
} Prospects;

INLINE Prospects prospects_of(Bits discs, const Bits *open, Bits within_reach) {
    Prospects prospects = {0};
    for (int i = 0; i < SHEAVES; i++) {
        prospects.open[i] = open[i];
        prospects.begun[i] = open[i] & SHEAF(LINES_TOUCHING, discs, i);
        prospects.half_done[i] = open[i] & SHEAF(LINES_WITH_TWO, discs, i);
        prospects.timely[i] = prospects.begun[i] & SHEAF(LINES_INSIDE, discs | within_reach, i);
        prospects.threat_makers |= CELLS_OF_SHEAF(prospects.half_done[i], i) & ~discs;
    }
    return prospects;
}

/* What the features of all children have in common. */
typedef struct {
    Bits own_rows; /* those that zugzwang tends to give the mover */
    Prospects own, other;
} Outlook;

INLINE Outlook outlook_of(const Node *node) {
    Bits filled = node->own | node->other, empty = BOARD & ~filled;
    Bits playable = ADD(filled, BOTTOM) & BOARD;
    Bits rows = closer_moves_at(node->ply) ? CLOSER_ROWS : ~CLOSER_ROWS, own_lines[SHEAVES];
    for (int i = 0; i < SHEAVES; i++) own_lines[i] = SHEAF(LINES_INSIDE, node->own | empty, i);
    return (Outlook){rows, prospects_of(node->own, own_lines, playable | (empty & rows)),
                     prospects_of(node->other, node->other_lines, playable | (empty & ~rows))};
}

/* The weights are those of 7x6 with as many cells empty, or as nearly as the side allows. */
INLINE int weighed_ply(int ply) {
    int empty = CELLS - ply;
    return empty <= WEIGHED_PLIES ? WEIGHED_PLIES - empty : empty % 2;
}

/* Only 7x6 has weights for its cells. */
INLINE Words cell_weights(const Ordering *weights, Lanes move) {
#if !defined(STANDARD_SHAPE)
    (void)weights;
    return move ^ move;
#elif defined(HAS_LOOK_UP)
    return words_look_up(weights->cells, words_count(move - 1));
#else
    for (int lane = 0; lane < LANES; lane++)
        move[lane] = weights->cells[bitboard_lowest(move[lane] | (Bitboard)1 << 63)];
    return move;
#endif
}

INLINE Words count_through(Lanes cell, const Bits *lines) {
    Words count = {0};
    for (int i = 0; i < SHEAVES; i++)
        count += words_count(SHEAF(LINES_TOUCHING, cell, i) & lines[i]);
    return count;
}

/* Signed, in the low 16 bits of each lane. */
INLINE Lanes promise_of(const Node *node, const Outlook *outlook, const Children *children,
                        const Ordering *weights) {
    Lanes move = children->move, threats = children->threats, playable = children->playable;
    Lanes above = SHL(move, UP) & BOARD;
    /* A threat right above one of the opponent's never comes up. */
    Lanes useful = threats & ~SHL(node->against, UP), blocks = threats & playable;
    Lanes waiting = useful & ~playable, timely = waiting & outlook->own_rows;
    Lanes first_timely = timely & up_to(timely | (node->against & ~outlook->own_rows));
    Bits on_pairs = SHL(node->other, 1) & SHL(node->other, 2) & BELOW_TOP(1);

    const Words counts[FEATURES] = {
        [THREATS] = words_count(useful),
        [THREATS_PLAYABLE] = words_count(blocks),
        [THREATS_ONE_UP] = words_count(useful & SHL(playable, 1)),
        [THREATS_TWO_UP] = words_count(useful & SHL(playable, 2)),
        [THREATS_STACKED] = words_count(useful & SHR(threats, UP)),
        [THREATS_LOWEST] = words_count(waiting & up_to(threats | node->against)),
        [THREATS_TIMELY] = words_count(first_timely),
        [THREATS_ABOVE_MOVE] = words_count(threats & ~up_to(move)),
        [THREAT_RIGHT_ABOVE_MOVE] = words_count(threats & above),
        [THREAT_TWO_ABOVE_BLOCK] = words_count(threats & SHL(blocks, 2)),
        [BLOCK_MAKES_THREAT] = words_count(blocks & outlook->other.threat_makers),
        [BLOCK_OFFERS_THREAT] = words_count(SHL(blocks, UP) & outlook->own.threat_makers),
        [REPLIES] = words_count(children->replies),
        [SAME_COLUMN] = words_count(move & SHL(node->last_move, UP)),
        [UPRIGHT_PAIR_CAPPED] = words_count(move & on_pairs),
        [OWN_LINES] = count_through(move, outlook->own.open),
        [OWN_LINES_BEGUN] = count_through(move, outlook->own.begun),
        [OWN_LINES_HALF_DONE] = count_through(move, outlook->own.half_done),
        [OWN_LINES_TIMELY] = count_through(move, outlook->own.timely),
        [OTHER_LINES] = count_through(move, outlook->other.open),
        [OTHER_LINES_BEGUN] = count_through(move, outlook->other.begun),
        [OTHER_LINES_HALF_DONE] = count_through(move, outlook->other.half_done),
        [OTHER_LINES_TIMELY] = count_through(move, outlook->other.timely),
        [OTHER_LINES_OFFERED] = count_through(above, outlook->other.begun),
    };
    Words sum = cell_weights(weights, move);
#pragma GCC unroll 32
    for (int feature = 0; feature < FEATURES; feature++)
        sum += words_scale(counts[feature], weights->features[feature]);
    return lanes_total(sum);
}

#endif
