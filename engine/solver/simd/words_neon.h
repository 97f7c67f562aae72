#ifndef SOLVER_SIMD_WORDS_NEON_H
#define SOLVER_SIMD_WORDS_NEON_H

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

INLINE Words words_swap(Words v) { return (Words)vextq_u64((uint64x2_t)v, (uint64x2_t)v, 1); }

#endif
