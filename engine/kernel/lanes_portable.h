/* Two lanes without intrinsics. The compiler uses whatever vectors every processor of its target
 * has, or none. */
#ifndef KERNEL_LANES_PORTABLE_H
#define KERNEL_LANES_PORTABLE_H

#include "kernel/bits.h"

#define KERNEL_NAME "portable"

enum { LANES = 2 };
typedef Bits Lanes __attribute__((vector_size(16), may_alias));

INLINE Lanes lanes_deal(Bits *cells) {
    Bits first = *cells, second = first & (first - 1);
    *cells = second & (second - 1);
    return (Lanes){first ^ second, second ^ *cells};
}

INLINE unsigned lanes_nonzero(Lanes v) { return (v[0] != 0) | (v[1] != 0) << 1; }

INLINE Lanes lanes_count(Lanes v) {
    v -= v >> 1 & EACH_BYTE * 0x55;
    v = (v & EACH_BYTE * 0x33) + (v >> 2 & EACH_BYTE * 0x33);
    v = (v + (v >> 4)) & EACH_BYTE * 0x0f;
    v += v >> 32;
    v += v >> 16;
    return (v + (v >> 8)) & 0xff;
}

INLINE Lanes lanes_scale(Lanes counts, int weight) {
    typedef uint16_t Quarters __attribute__((vector_size(16)));
    return (Lanes)((Quarters)counts * (uint16_t)weight);
}

INLINE Lanes lanes_mirror(Lanes v) {
    return (Lanes){__builtin_bswap64(v[0]), __builtin_bswap64(v[1])} >> ACROSS;
}

INLINE Lanes lanes_least(Lanes a, Lanes b) {
    Lanes a_is_less = -((a - b) >> 63);
    return b ^ ((a ^ b) & a_is_less);
}

INLINE Lanes lanes_look_up(const int16_t *by_bit, Lanes cell) {
    for (int lane = 0; lane < LANES; lane++)
        cell[lane] = by_bit[__builtin_ctzll(cell[lane] | IDLE_BIT)];
    return cell;
}

#endif
