/* Which move to try first: a weighted sum of counts. */
#ifndef SOLVER_KERNEL_ORDERING_H
#define SOLVER_KERNEL_ORDERING_H

#include "solver/history.h"
#include "solver/kernel/node.h"
#include "solver/weights.h"

/* One count serves all three directions, if the lines through any one cell have different bits in
 * them. So a rising or level line takes the name of a bit just before its last cell. On the lowest
 * boards two may still clash, which costs no more than a worse order. */
INLINE Bits spread(Bits lines, int set) {
    if (LINE_SETS == 1 || set == DOWNHILL) return lines;
    int shift = (CONNECT - 1) * step_of(set) - (set == LEVEL ? 2 : 1);
    return shift < 64 ? SHL(lines, shift) : SHL(SHL(lines, shift / 2), shift - shift / 2);
}

/* The lines through each of the cells, named as spread() names them. */
INLINE Lanes spread_through(Lanes cell, int set) {
    if (LINE_SETS == 1 || set == DOWNHILL) return LINE_SET(LINES_TOUCHING, cell, set);
    return SHR(CELLS_OF(cell, set), set == LEVEL ? 2 : 1);
}

/* One side's open lines before the move, spread. */
typedef struct {
    Bits open[LINE_SETS], begun[LINE_SETS], half_done[LINE_SETS];
    Bits timely[LINE_SETS]; /* begun, and with every empty cell playable or on that side's rows */
    Bits threat_makers;     /* the empty cells of the lines that are half done */
} SideLines;

INLINE SideLines side_lines_of(Bits discs, const Bits *open, Bits within_reach) {
    SideLines lines = {0};
    for (int i = 0; i < LINE_SETS; i++) {
        Bits begun = open[i] & LINE_SET(LINES_TOUCHING, discs, i);
        Bits half_done = open[i] & LINE_SET(LINES_WITH_TWO, discs, i);
        lines.open[i] = spread(open[i], i);
        lines.begun[i] = spread(begun, i);
        lines.half_done[i] = spread(half_done, i);
        lines.timely[i] = spread(begun & LINE_SET(LINES_INSIDE, discs | within_reach, i), i);
        lines.threat_makers |= CELLS_OF_SET(half_done, i) & ~discs;
    }
    return lines;
}

/* What the features of all children have in common. */
typedef struct {
    Bits own_rows; /* those that zugzwang tends to give the mover */
    SideLines own, other;
} BothSides;

INLINE BothSides both_sides_of(const Node *node, const Bits *other_lines) {
    Bits filled = filled_of(node), empty = BOARD & ~filled;
    Bits playable = PLAYABLE(filled);
    Bits rows = closer_moves_at(node->taken) ? CLOSER_ROWS : ~CLOSER_ROWS, own_lines[LINE_SETS];
    for (int i = 0; i < LINE_SETS; i++)
        own_lines[i] = LINE_SET(LINES_INSIDE, own_and_claims(node) | empty, i);
    return (BothSides){
        rows, side_lines_of(own_and_claims(node), own_lines, playable | (empty & rows)),
        side_lines_of(other_and_claims(node), other_lines, playable | (empty & ~rows))};
}

/* The entry of a table of cells for each move, in the low 16 bits of the lane's low word. */
INLINE Words look_up(const int16_t *table, Lanes move) {
#ifdef HAS_LOOK_UP
    Words bit = lanes_count(SUB(move, bits_of(1))), low = words_look_up(table, bit);
    return LAYOUT == WIDE ? words_choose(bit & 64, words_look_up(table + 64, bit), low) : low;
#else
    Words entries = {0};
    for (int lane = 0; lane < LANES; lane++) {
        Bitboard cell = lanes_get(&move, lane) | (Bitboard)1 << (8 * sizeof cell - 1);
        entries[lane * WORDS_PER_LANE] = (uint16_t)table[bitboard_lowest(cell)];
    }
    return entries;
#endif
}

/* From -64 to 63. */
INLINE Words history_score(const int16_t *history, Lanes move) {
    typedef int16_t Quarters __attribute__((vector_size(sizeof(Words))));
    return (Words)((Quarters)look_up(history, move) >> (HISTORY_BITS - 6));
}

INLINE Words count_through(Lanes cell, const Bits *lines) {
    Lanes through = {0};
    for (int i = 0; i < LINE_SETS; i++) through |= spread_through(cell, i) & lines[i];
    return words_count(through);
}

/* The count of a set that has one cell at most. */
INLINE Words count_one(Lanes cell) { return (Words)(cell != 0) & 1; }

/* As ordering_score(), from only the counts that matter most. */
INLINE Lanes rough_score(const Node *node, const Children *children, const int16_t *history) {
    enum { THREAT = 600, REPLY = -600, ON_LAST_MOVE = 800, HISTORY_POINT = 48 };
    Words counts = words_scale(words_count(children->threats), THREAT) +
                   words_scale(words_count(children->replies), REPLY) +
                   words_scale(count_one(children->move & SHL(node->last_move, UP)), ON_LAST_MOVE);
    return lanes_total(counts) + words_scale(history_score(history, children->move), HISTORY_POINT);
}

/* Signed, in the low 16 bits of each lane. Where a shift leaves a packed column, a count may be a
 * little off, which costs no more than a worse order. */
INLINE Lanes ordering_score(const Node *node, const BothSides *sides, const Children *children,
                            const Ordering *weights, const int16_t *history) {
    Lanes move = children->move, threats = children->threats, playable = children->playable;
    Lanes above = SHL(move, UP) & BOARD;
    /* A threat right above one of the opponent's never comes up. */
    Lanes useful = threats & ~SHL(node->against, UP), blocks = threats & playable;
    Lanes waiting = useful & ~playable, timely = waiting & sides->own_rows;
    Lanes first_timely = timely & UP_TO(timely | (node->against & ~sides->own_rows));
    Bits on_pairs = SHL(node->other, 1) & SHL(node->other, 2) & ~TOP;

    const Words counts[FEATURES] = {
        [THREATS] = words_count(useful),
        [THREATS_PLAYABLE] = count_one(blocks),
        [THREATS_ONE_UP] = words_count(useful & SHL(playable, 1)),
        [THREATS_TWO_UP] = words_count(useful & SHL(playable, 2)),
        [THREATS_STACKED] = words_count(useful & SHR(threats, UP)),
        [THREATS_LOWEST] = words_count(waiting & UP_TO(threats | node->against)),
        [THREATS_TIMELY] = words_count(first_timely),
        [THREATS_ABOVE_MOVE] = words_count(threats & ~UP_TO(move)),
        [THREAT_RIGHT_ABOVE_MOVE] = count_one(threats & above),
        [THREAT_TWO_ABOVE_BLOCK] = count_one(threats & SHL(blocks, 2)),
        [BLOCK_MAKES_THREAT] = count_one(blocks & sides->other.threat_makers),
        [BLOCK_OFFERS_THREAT] = count_one(SHL(blocks, UP) & sides->own.threat_makers),
        [REPLIES] = words_count(children->replies),
        [SAME_COLUMN] = count_one(move & SHL(node->last_move, UP)),
        [UPRIGHT_PAIR_CAPPED] = count_one(move & on_pairs),
        [OWN_LINES] = count_through(move, sides->own.open),
        [OWN_LINES_BEGUN] = count_through(move, sides->own.begun),
        [OWN_LINES_HALF_DONE] = count_through(move, sides->own.half_done),
        [OWN_LINES_TIMELY] = count_through(move, sides->own.timely),
        [OTHER_LINES] = count_through(move, sides->other.open),
        [OTHER_LINES_BEGUN] = count_through(move, sides->other.begun),
        [OTHER_LINES_HALF_DONE] = count_through(move, sides->other.half_done),
        [OTHER_LINES_TIMELY] = count_through(move, sides->other.timely),
        [OTHER_LINES_OFFERED] = count_through(above, sides->other.begun),
        [HISTORY] = history_score(history, move),
        [HISTORY_ABOVE] = history_score(history + UP, move),
    };
    Words sum = {0}, whole = look_up(weights->cells, move);
#pragma GCC unroll 32
    for (int feature = 0; feature < FEATURES; feature++)
        *(feature < HISTORY ? &sum : &whole) +=
            words_scale(counts[feature], weights->features[feature]);
    return lanes_total(sum) + whole;
}

#endif
