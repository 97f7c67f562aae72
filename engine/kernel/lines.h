/* Lines of four. The macros take Bits or Lanes alike.
 *
 * A line is named by its first cell, so each direction has a bitboard of its own. Lines that are
 * not upright start in the four left columns, rising ones in the lower half and falling ones in the
 * upper, so all 48 of them can also be packed into one word. */
#ifndef KERNEL_LINES_H
#define KERNEL_LINES_H

#include "kernel/lanes.h"

#define BOTH(cells, step) ((cells) & (cells) >> (step))
#define EITHER(cells, step) ((cells) | (cells) >> (step))
#define SPREAD(cells, step) ((cells) | (cells) << (step))

#define LINES_INSIDE(cells, step) BOTH(BOTH(cells, step), 2 * (step))
#define LINES_TOUCHING(cells, step) EITHER(EITHER(cells, step), 2 * (step))
#define LINES_WITH_TWO(cells, step)                                                                \
    (EITHER(BOTH(cells, step), 2 * (step)) | BOTH(EITHER(cells, step), 2 * (step)))
#define CELLS_OF(lines, step) SPREAD(SPREAD(lines, step), 2 * (step))

#define ACROSS_STARTS ((Bits)0x3f3f3f3f)
#define RISING_STARTS ((Bits)0x07070707)
#define FALLING_STARTS ((Bits)0x38383838)

#define PACKED(LINES, cells)                                                                       \
    ((LINES(cells, ACROSS) & ACROSS_STARTS) |                                                      \
     ((LINES(cells, RISING) & RISING_STARTS) | (LINES(cells, FALLING) & FALLING_STARTS)) << 32)
#define CELLS_OF_PACKED(lines)                                                                     \
    (CELLS_OF((lines)&ACROSS_STARTS, ACROSS) | CELLS_OF((lines) >> 32 & RISING_STARTS, RISING) |   \
     CELLS_OF((lines) >> 32 & FALLING_STARTS, FALLING))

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
