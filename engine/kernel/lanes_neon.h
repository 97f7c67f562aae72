/* Two lanes. */
#ifndef KERNEL_LANES_NEON_H
#define KERNEL_LANES_NEON_H

#include <arm_neon.h>

#include "kernel/bits.h"

#define KERNEL_NAME "neon"

enum { LANES = 2 };
typedef Bits Lanes __attribute__((vector_size(16), may_alias));

INLINE Lanes lanes_deal(Bits *cells) {
    Bits first = *cells, second = first & (first - 1);
    *cells = second & (second - 1);
    return (Lanes){first ^ second, second ^ *cells};
}

INLINE unsigned lanes_nonzero(Lanes v) {
    return vaddvq_u64(vtstq_u64((uint64x2_t)v, (uint64x2_t)v) & (uint64x2_t){1, 2});
}

INLINE Lanes lanes_count(Lanes v) {
    return (Lanes)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)v))));
}

INLINE Lanes lanes_scale(Lanes counts, int weight) {
    return (Lanes)vmulq_n_s16((int16x8_t)counts, (int16_t)weight);
}

INLINE Lanes lanes_mirror(Lanes v) { return (Lanes)vrev64q_u8((uint8x16_t)v) >> ACROSS; }

INLINE Lanes lanes_least(Lanes a, Lanes b) {
    return (Lanes)vbslq_u64(vcltq_u64((uint64x2_t)a, (uint64x2_t)b), (uint64x2_t)a, (uint64x2_t)b);
}

INLINE Lanes lanes_look_up(const int16_t *by_bit, Lanes cell) {
    for (int lane = 0; lane < LANES; lane++)
        cell[lane] = by_bit[__builtin_ctzll(cell[lane] | IDLE_BIT)];
    return cell;
}

#endif
