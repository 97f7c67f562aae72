/* Draws a node for the guide. Both sides' planes are made at once, in two lanes where there are. */
#ifndef SOLVER_KERNEL_SKETCHING_H
#define SOLVER_KERNEL_SKETCHING_H

#include <string.h>

#include "eval/sketch.h"
#include "solver/kernel/strategies.h"

INLINE int capped(int value, int most) { return value < most ? value : most; }

/* `discs` include the standing claims that count, and `real` do not. `timely` are the empty cells
 * that are playable or on the side's rows. */
INLINE void draw_planes(Lanes discs, Lanes real, Lanes timely, Bits empty, Bits playable,
                        Lanes planes[PLANES]) {
    Lanes none = {0}, threat = none, real_threat = none, singles = none, longer = none;
    for (int plane = 0; plane < PLANES; plane++) planes[plane] = none;
    EACH_SIDEWAYS (direction) {
        Bits next = empty, one_gap = empty, two = bits_of(0), three = two, four = two;
        for (int length = 1; length < CONNECT; length++) {
            next = SHR(next, step_of(direction));
            four |= three & next;
            three |= two & next;
            two |= one_gap & next;
            one_gap |= next;
        }
        Lanes open = LINES_INSIDE(discs | empty, direction), pairs = open & two & ~three;
        Lanes in_time = open & LINES_INSIDE(discs | timely, direction);
        Lanes in_pair = CELLS_OF(pairs, direction);
        Lanes in_single = CELLS_OF(open & three & ~four, direction);
        threat |= CELLS_OF(open & ~two, direction);
        real_threat |= CELLS_OF(LINES_INSIDE(real | empty, direction) & ~two, direction);
        planes[IN_PAIRS] |= planes[IN_PAIR] & in_pair;
        planes[IN_PAIR] |= in_pair;
        planes[IN_TIMELY_PAIR] |= CELLS_OF(pairs & in_time, direction);
        planes[IN_READY_PAIR] |= CELLS_OF(pairs & LINES_TOUCHING(playable, direction), direction);
        singles |= planes[IN_SINGLE] & in_single;
        planes[IN_SINGLE] |= in_single;
        longer |= CELLS_OF(open & four, direction);
        planes[IN_TIMELY_LINE] |= CELLS_OF(in_time & three, direction);
    }
    planes[IN_THREAT] = threat;
    planes[IN_PAIR] = (planes[IN_PAIR] & ~threat) | real_threat;
    planes[IN_MORE] = singles | (longer & ~planes[IN_SINGLE]);
}

/* The chaser's in the first lane and the closer's in the others; with one lane, those of `side`. */
INLINE Lanes by_side(int side, Bits chasers, Bits closers) {
    Words is_closer = {0};
    for (int word = 0; word < WORDS; word++) is_closer[word] = side + word / WORDS_PER_LANE;
    return words_choose(is_closer, splat(closers), splat(chasers));
}

INLINE void sketch_cells(const Node *node, Bits empty, Bits playable, Sketch *sketch) {
    bool closer = closer_moves_at(node->taken);
    Bits chasers = closer ? node->other : node->own, closers = closer ? node->own : node->other;
    for (int side = 0; side < 2; side += LANES) {
        Lanes planes[PLANES];
        draw_planes(by_side(side, chasers, closers | node->claims), by_side(side, chasers, closers),
                    playable | (empty & by_side(side, ~CLOSER_ROWS, CLOSER_ROWS)), empty, playable,
                    planes);
        for (int plane = 0; plane < PLANES; plane++) {
            Words words = planes[plane];
#if LAYOUT == WIDE
            memcpy(sketch->planes[plane][side], &words, LANES > 1 ? 32 : 16);
#else
            typedef uint64_t Both __attribute__((vector_size(32), may_alias));
            *(Both *)sketch->planes[plane] = (Both){words[0], 0, words[1], 0};
#endif
        }
    }
}

INLINE void sketch_columns(const Node *node, Bits empty, Bits playable, Sketch *sketch) {
    Bits ours = SHL(node->own, UP), tops[4];
    for (int gaps = 1; gaps <= 3; gaps++)
        tops[gaps] =
            ON_UPRIGHT(playable, node->own, gaps) | ON_UPRIGHT(playable, node->other, gaps);
    Bitboard low = bitboard_of(tops[1] | (tops[3] & ~tops[2])),
             high = bitboard_of(tops[3] & ~tops[1]);
    Bitboard own = bitboard_of(ours & tops[3]),
             ends = bitboard_of(empty & ~(SHR(empty, UP) & ~TOP));
    int count = 0;
    for (Bitboard cells = bitboard_of(playable); cells; cells &= cells - 1, ends &= ends - 1) {
        Bitboard cell = cells & -cells;
        int bit = bitboard_lowest(cells), column = bit / ACROSS;
        sketch->columns[count++] = (ColumnSketch){
            .playable_bit = bit,
            .room = bitboard_lowest(ends) + 1 - bit,
            .edge = capped(capped(column, WIDTH - 1 - column), GUIDE_EDGES - 1),
            .run = !!(low & cell) + 2 * !!(high & cell) + 4 * !!(own & cell),
        };
    }
    sketch->column_count = count;
}

/* Up to this many cells at the deadline, it comes shortly before the board is full. */
enum { FEW_SPARE_CELLS = 8 };

static void sketch_node(const Node *node, int goal, Sketch *sketch) {
    Bits empty = BOARD & ~filled_of(node), playable = PLAYABLE(filled_of(node));
    sketch_cells(node, empty, playable, sketch);
    sketch_columns(node, empty, playable, sketch);
    int horizon = plies_to_decide(node, goal), spare = CELLS - node->taken - horizon;
    sketch->head = closer_moves_at(node->taken) + 2 * (goal > 0) +
                   4 * ((spare > 0) + (spare > FEW_SPARE_CELLS));
    sketch->facts[0] =
        HORIZON_FACTS + capped(horizon > 0 ? horizon / 2 : 0, SPARE_FACTS - HORIZON_FACTS - 1);
    sketch->facts[1] = SPARE_FACTS + capped(spare / 2, CEDED_FACTS - SPARE_FACTS - 1);
    sketch->facts[2] = CEDED_FACTS + bits_any(node->ceded) + bits_any(node->claims);
    sketch->facts[3] = WIDTH_FACTS + sketch->column_count;
    sketch->facts[4] = LENGTH_FACTS + capped(CONNECT, 6) - 3;
}

#endif
