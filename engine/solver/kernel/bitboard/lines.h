/* Winning lines. A line is named by its first cell, so each direction has a bitboard of its own.
 * The macros take Bits or Lanes alike:
 *
 *   LINES_INSIDE(cells, direction)     the lines that lie wholly within the cells
 *   LINES_TOUCHING(cells, direction)   those that hold any of them, and some that leave the board
 *   LINES_WITH_TWO(cells, direction)   the same for two or more
 *   CELLS_OF(lines, direction)         the cells of the lines
 */
#ifndef SOLVER_KERNEL_BITBOARD_LINES_H
#define SOLVER_KERNEL_BITBOARD_LINES_H

#include "solver/kernel/bitboard/columns.h"

enum { DOWNHILL, LEVEL, UPHILL, UPRIGHT, SIDEWAYS = UPRIGHT };

#define UNROLLED _Pragma("GCC unroll 8")
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare */
#define EACH_SIDEWAYS(direction) UNROLLED for (int direction = 0; direction < SIDEWAYS; direction++)
#define EACH_DIRECTION(direction)                                                                  \
    UNROLLED for (int direction = 0; direction <= UPRIGHT; direction++)
/* NOLINTEND(bugprone-macro-parentheses) */

INLINE int step_of(int direction) { return direction == UPRIGHT ? UP : FALLING + direction; }

/* Without spare bits, a shift takes the end of one column to the start of the next. These masks
 * stand in for them. */
INLINE Bits if_packed(int direction, Bits falling, Bits rising) {
    return LAYOUT != PACKED || direction == LEVEL ? ~bits_of(0)
           : direction == DOWNHILL                ? falling
                                                  : rising;
}

/* Joins each cell with those after it, up to the length of a line. */
#define ALONG(cells, direction, JOIN, SHIFT)                                                       \
    ({                                                                                             \
        __typeof__((cells) | 0) joined = (cells);                                                  \
        joined = joined JOIN SHIFT(joined, step_of(direction));                                    \
        int length = 2;                                                                            \
        for (; length + 2 <= CONNECT; length += 2)                                                 \
            joined = joined JOIN SHIFT(joined, 2 * step_of(direction));                            \
        if (length < CONNECT) joined = joined JOIN SHIFT(joined, step_of(direction));              \
        joined;                                                                                    \
    })

#define LINES_INSIDE(cells, direction)                                                             \
    (ALONG(cells, direction, &, SHR) & if_packed(direction, shape.high_starts, shape.low_starts))
#define LINES_TOUCHING(cells, direction) ALONG(cells, direction, |, SHR)
#define CELLS_OF(lines, direction) ALONG(lines, direction, |, SHL)
#define LINES_WITH_TWO(cells, direction)                                                           \
    ({                                                                                             \
        __auto_type next = (cells);                                                                \
        __typeof__(next) with_one = next, with_two = {0};                                          \
        for (int length = 1; length < CONNECT; length++) {                                         \
            next = SHR(next, step_of(direction));                                                  \
            with_two |= with_one & next;                                                           \
            with_one |= next;                                                                      \
        }                                                                                          \
        with_two;                                                                                  \
    })

/* A cell completes a line if the runs of discs on its two sides are long enough together. */
INLINE Lanes threats_along(Lanes discs, int direction) {
    int step = step_of(direction);
    Lanes onward = discs & if_packed(direction, ~BOTTOM, ~TOP);
    Lanes backward = discs & if_packed(direction, ~TOP, ~BOTTOM);
    Lanes behind[MAX_CONNECT];
    behind[1] = SHL(onward, step);
    for (int run = 2; run < CONNECT; run++) behind[run] = SHL(behind[run - 1] & onward, step);
    Lanes cells = behind[CONNECT - 1], ahead = SHR(backward, step);
    if (direction == UPRIGHT) return cells;
    for (int run = 1; run < CONNECT - 1; run++, ahead = SHR(ahead & backward, step))
        cells |= ahead & behind[CONNECT - 1 - run];
    return cells | ahead;
}

/* The cells, empty or not, that would complete a line of `discs`. */
INLINE Lanes threats_of(Lanes discs) {
    Lanes cells = {0};
    EACH_DIRECTION (direction) cells |= threats_along(discs, direction);
    return cells & BOARD;
}

/* The lines that are not upright take LINE_SETS bitboards, as a rule one for each direction.
 * LINE_SET(LINES, cells, i) is the ith of them, where LINES is one of the macros above. */
#if IS_STANDARD_SHAPE
/* All 48 fit into one: they start in the four left columns, the rising ones in the lower half and
 * the falling ones in the upper. */
enum { LINE_SETS = 1 };
#define LEVEL_STARTS ((Bits)0x3f3f3f3f)
#define UPHILL_STARTS ((Bits)0x07070707)
#define DOWNHILL_STARTS ((Bits)0x38383838)
#define LINE_SET(LINES, cells, i)                                                                  \
    ((LINES(cells, LEVEL) & LEVEL_STARTS) |                                                        \
     ((LINES(cells, UPHILL) & UPHILL_STARTS) | (LINES(cells, DOWNHILL) & DOWNHILL_STARTS)) << 32)
#define CELLS_OF_SET(lines, i)                                                                     \
    (CELLS_OF((lines)&LEVEL_STARTS, LEVEL) | CELLS_OF((lines) >> 32 & UPHILL_STARTS, UPHILL) |     \
     CELLS_OF((lines) >> 32 & DOWNHILL_STARTS, DOWNHILL))
#else
enum { LINE_SETS = SIDEWAYS };
#define LINE_SET(LINES, cells, i) LINES(cells, i)
#define CELLS_OF_SET(lines, i) CELLS_OF(lines, i)
#endif

#endif
