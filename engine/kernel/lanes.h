/* Several bitboards side by side, one for each child of a node.
 *
 * C's operators work lane by lane. Each instruction set's header adds:
 *   LANES               how many lanes there are
 *   lanes_deal(&cells)  moves cells, at most one a column, into lanes, keeping their order
 *   lanes_nonzero(v)    a bit for each lane that is not zero
 *   lanes_count(v)      the number of bits set
 *   lanes_scale(v, w)   the product of a count and a 16-bit weight, right in the low 16 bits
 *   lanes_mirror(v)     the board seen from behind
 *   lanes_look_up(t, v) the 16-bit entry for a lane's one cell, in the low 16 bits
 *   lanes_least(a, b)   the lesser, where both have the top bit clear
 */
#ifndef KERNEL_LANES_H
#define KERNEL_LANES_H

#include "kernel/bits.h"

#if defined(KERNEL_avx512_popcount)
#include "kernel/lanes_avx512.h"
#define KERNEL kernel_avx512_popcount
#elif defined(KERNEL_avx512)
#include "kernel/lanes_avx512.h"
#define KERNEL kernel_avx512
#elif defined(KERNEL_avx2)
#include "kernel/lanes_avx2.h"
#define KERNEL kernel_avx2
#elif defined(KERNEL_neon)
#include "kernel/lanes_neon.h"
#define KERNEL kernel_neon
#else
#include "kernel/lanes_portable.h"
#define KERNEL kernel_portable
#endif

INLINE Lanes splat(Bits bits) { return (Lanes){0} + bits; }

INLINE Lanes choose(Lanes test, Lanes if_nonzero, Lanes if_zero) {
    Lanes is_zero = (Lanes)(test == 0);
    return (if_zero & is_zero) | (if_nonzero & ~is_zero);
}

#endif
