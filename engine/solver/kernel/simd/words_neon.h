#ifndef SOLVER_KERNEL_SIMD_WORDS_NEON_H
#define SOLVER_KERNEL_SIMD_WORDS_NEON_H

#include <arm_neon.h>

#define WORDS 2
typedef uint64_t Words __attribute__((vector_size(16), may_alias));

INLINE unsigned words_nonzero(Words v) {
    return vaddvq_u64(vtstq_u64((uint64x2_t)v, (uint64x2_t)v) & (uint64x2_t){1, 2});
}

INLINE Words words_count(Words v) {
    return (Words)vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(vcntq_u8((uint8x16_t)v))));
}

INLINE Words words_scale(Words counts, int weight) {
    return (Words)vmulq_n_s16((int16x8_t)counts, (int16_t)weight);
}

INLINE Words words_least(Words a, Words b) {
    return (Words)vbslq_u64(vcltq_u64((uint64x2_t)a, (uint64x2_t)b), (uint64x2_t)a, (uint64x2_t)b);
}

INLINE Words words_reverse(Words v) { return (Words)vrev64q_u8((uint8x16_t)v); }

INLINE Words words_choose(Words test, Words a, Words b) {
    return (Words)vbslq_u64(vceqzq_u64((uint64x2_t)test), (uint64x2_t)b, (uint64x2_t)a);
}

#define IN_EACH_PAIR(a, b) a, b
INLINE Words words_swap(Words v) { return (Words)vextq_u64((uint64x2_t)v, (uint64x2_t)v, 1); }
INLINE Words words_raise(Words v) { return (Words)vextq_u64(vdupq_n_u64(0), (uint64x2_t)v, 1); }
INLINE Words words_lower(Words v) { return (Words)vextq_u64((uint64x2_t)v, vdupq_n_u64(0), 1); }

#endif
