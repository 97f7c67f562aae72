/* Several bitboards side by side, one for each child of a node.
 *
 *   Mask    one bitboard as a number
 *   Lanes   LANES bitboards
 *   Bits    one bitboard in the form that combines with Lanes
 *
 * Bitwise operators work on all three. Shifts, sums and differences of Lanes and Bits go through
 * SHL, SHR, ADD and SUB, since a wide bitboard takes two words. */
#ifndef KERNEL_LANES_H
#define KERNEL_LANES_H

#include "kernel/words.h"

#if defined(SHAPE_wide) || defined(SHAPE_any)
#define WIDE_BITBOARDS
#include "kernel/lanes_wide.h"
#else
#include "kernel/lanes_narrow.h"
#endif

INLINE Mask lanes_get(const Lanes *lanes, unsigned lane) { return ((const Mask *)lanes)[lane]; }

INLINE Lanes choose(Lanes test, Lanes if_nonzero, Lanes if_zero) {
    Lanes is_zero = (Lanes)(lanes_fold(test) == 0);
    return (if_zero & is_zero) | (if_nonzero & ~is_zero);
}

INLINE Lanes without_lowest(Lanes cells) { return cells & SUB(cells, bits_of(1)); }

#endif
