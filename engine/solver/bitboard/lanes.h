/* Several bitboards side by side, one for each child of a node.
 *
 *   Bitboard    one bitboard as a number
 *   Lanes   LANES bitboards
 *   Bits    one bitboard in the form that combines with Lanes
 *
 * Bitwise operators work on all three. Shifts, sums and differences of Lanes and Bits go through
 * SHL, SHR, ADD and SUB, since a wide bitboard takes two words. */
#ifndef SOLVER_BITBOARD_LANES_H
#define SOLVER_BITBOARD_LANES_H

#include "solver/simd/words.h"

#if defined(SHAPE_wide) || defined(SHAPE_any)
#define WIDE_BITBOARDS
#include "solver/bitboard/lanes_wide.h"
#else
#include "solver/bitboard/lanes_narrow.h"
#endif

INLINE Bitboard lanes_get(const Lanes *lanes, unsigned lane) {
    return ((const Bitboard *)lanes)[lane];
}

INLINE Lanes choose(Lanes test, Lanes if_nonzero, Lanes if_zero) {
    Lanes is_zero = (Lanes)(lanes_fold(test) == 0);
    return (if_zero & is_zero) | (if_nonzero & ~is_zero);
}

INLINE Lanes without_lowest(Lanes cells) { return cells & SUB(cells, bits_of(1)); }

#endif
