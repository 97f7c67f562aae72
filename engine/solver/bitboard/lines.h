/* Winning lines. A line is named by its first cell, so each direction has a bitboard of its own.
 * The macros take Bits or Lanes alike:
 *
 *   LINES_INSIDE(cells, step)     the lines that lie wholly within the cells
 *   LINES_TOUCHING(cells, step)   those that hold any of them, and some that leave the board
 *   LINES_WITH_TWO(cells, step)   the same for two or more
 *   CELLS_OF(lines, step)         the cells of the lines
 */
#ifndef SOLVER_BITBOARD_LINES_H
#define SOLVER_BITBOARD_LINES_H

#include "solver/bitboard/shape.h"

/* Runs with `step` set to each direction but the upright one. */
#define EACH_SIDEWAYS()                                                                            \
    _Pragma("GCC unroll 3") for (int turn = 0, step = FALLING; turn < 3; turn++, step++)

#ifdef SHAPE_any
#include "solver/bitboard/lines_of_any_length.h"
#else

#define BOTH(cells, step) ((cells)&SHR(cells, step))
#define EITHER(cells, step) ((cells) | SHR(cells, step))
#define SPREAD(cells, step) ((cells) | SHL(cells, step))

#define LINES_INSIDE(cells, step) BOTH(BOTH(cells, step), 2 * (step))
#define LINES_TOUCHING(cells, step) EITHER(EITHER(cells, step), 2 * (step))
#define LINES_WITH_TWO(cells, step)                                                                \
    (EITHER(BOTH(cells, step), 2 * (step)) | BOTH(EITHER(cells, step), 2 * (step)))
#define CELLS_OF(lines, step) SPREAD(SPREAD(lines, step), 2 * (step))

/* The cells, empty or not, that would complete a line of `discs`. */
INLINE Lanes threats_of(Lanes discs) {
    Lanes cells = SHL(discs, UP) & SHL(discs, 2 * UP) & SHL(discs, 3 * UP);
    EACH_SIDEWAYS () {
        Lanes after = SHL(discs, step), before = SHR(discs, step);
        cells |= after & SHL(discs, 2 * step) & (SHL(discs, 3 * step) | before);
        cells |= before & SHR(discs, 2 * step) & (SHR(discs, 3 * step) | after);
    }
    return cells & BOARD;
}

#endif

/* The lines that are not upright, as SHEAVES bitboards. SHEAF(LINES, cells, i) is the ith. */
#ifdef STANDARD_SHAPE
/* All 48 fit into one: they start in the four left columns, the rising ones in the lower half and
 * the falling ones in the upper. */
enum { SHEAVES = 1 };
#define ACROSS_STARTS ((Bits)0x3f3f3f3f)
#define RISING_STARTS ((Bits)0x07070707)
#define FALLING_STARTS ((Bits)0x38383838)
#define SHEAF(LINES, cells, i)                                                                     \
    ((LINES(cells, ACROSS) & ACROSS_STARTS) |                                                      \
     ((LINES(cells, RISING) & RISING_STARTS) | (LINES(cells, FALLING) & FALLING_STARTS)) << 32)
#define CELLS_OF_SHEAF(lines, i)                                                                   \
    (CELLS_OF((lines)&ACROSS_STARTS, ACROSS) | CELLS_OF((lines) >> 32 & RISING_STARTS, RISING) |   \
     CELLS_OF((lines) >> 32 & FALLING_STARTS, FALLING))
#else
enum { SHEAVES = 3 };
#define SHEAF(LINES, cells, i) LINES(cells, FALLING + (i))
#define CELLS_OF_SHEAF(lines, i) CELLS_OF(lines, FALLING + (i))
#endif

#endif
