/* Lines of four, on every lane at once. A line is named by its first cell, so each direction has a
 * bitboard of its own. */
#ifndef KERNEL_LINES_H
#define KERNEL_LINES_H

#include "kernel/lanes.h"

INLINE Lanes lines_inside(Lanes cells, int step) {
    Lanes pairs = cells & cells >> step;
    return pairs & pairs >> 2 * step;
}

INLINE Lanes lines_touching(Lanes cells, int step) {
    Lanes pairs = cells | cells >> step;
    return pairs | pairs >> 2 * step;
}

INLINE Lanes lines_with_two(Lanes cells, int step) {
    Lanes both = cells & cells >> step, either = cells | cells >> step;
    return both | both >> 2 * step | (either & either >> 2 * step);
}

INLINE Lanes cells_of(Lanes lines, int step) {
    lines |= lines << step;
    return lines | lines << 2 * step;
}

/* The cells, empty or not, that would complete a line of `discs`. */
INLINE Lanes threats_of(Lanes discs) {
    Lanes cells = discs << UP & discs << 2 * UP & discs << 3 * UP;
    for (int step = FALLING; step <= RISING; step++) {
        cells |= discs << step & discs << 2 * step & (discs << 3 * step | discs >> step);
        cells |= discs >> step & discs >> 2 * step & (discs >> 3 * step | discs << step);
    }
    return cells & BOARD;
}

/* Each column up to and including its lowest mark; all of it where there is none. */
INLINE Lanes up_to(Lanes marks) {
    marks |= BOTTOM << 7;
    return marks ^ (marks - BOTTOM);
}

/* The moves after which the owner of `threats` cannot win at once. */
INLINE Lanes safe_moves(Lanes playable, Lanes threats) {
    Lanes forced = playable & threats;
    return choose(forced, choose(forced & (forced - 1), splat(0), forced), playable) &
           ~(threats >> UP);
}

#endif
