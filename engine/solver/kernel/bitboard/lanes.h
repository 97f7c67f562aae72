/* Several bitboards side by side, one for each child of a node.
 *
 *   Bitboard   one bitboard as a number
 *   Lanes      LANES bitboards
 *   Bits       one bitboard in the form that combines with Lanes
 *
 * Bitwise operators work on all three. Shifts and differences of Lanes and Bits go through SHL, SHR
 * and SUB, since a wide bitboard takes two words. */
#ifndef SOLVER_KERNEL_BITBOARD_LANES_H
#define SOLVER_KERNEL_BITBOARD_LANES_H

#include <stdbool.h>

#include "solver/kernel/simd/words.h"
#include "solver/layout.h"

/* The build gives either a size or a layout. Tools that give neither see 7x6. */
#if !defined(WIDTH) && !defined(LAYOUT)
#define WIDTH 7
#define HEIGHT 6
#define CONNECT 4
#endif
#ifndef LAYOUT
#define LAYOUT LAYOUT_OF(WIDTH, HEIGHT, CONNECT)
#endif

#if LAYOUT == WIDE
#include "solver/kernel/bitboard/lanes_wide.h"
#else
#include "solver/kernel/bitboard/lanes_narrow.h"
#endif

/* A set of lanes is a bit for each. */
enum { ALL_LANES = (1 << LANES) - 1, WORDS_PER_LANE = WORDS / LANES };

INLINE Bitboard lanes_get(const Lanes *lanes, unsigned lane) {
    return ((const Bitboard *)lanes)[lane];
}

/* The low word of a lane, which is all of a count. */
INLINE uint64_t lanes_word(const Lanes *lanes, unsigned lane) {
    return (uint64_t)lanes_get(lanes, lane);
}

INLINE Lanes lanes_count(Lanes v) { return lanes_total(words_count(v)); }

INLINE Lanes choose(Lanes test, Lanes if_nonzero, Lanes if_zero) {
    return words_choose(lanes_fold(test), if_nonzero, if_zero);
}

#define WITHOUT_LOWEST(cells) ((cells)&SUB(cells, bits_of(1)))

#endif
