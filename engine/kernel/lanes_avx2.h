/* Four lanes. Most nodes have no more safe moves than that, and need only one pass. */
#ifndef KERNEL_LANES_AVX2_H
#define KERNEL_LANES_AVX2_H

#include <immintrin.h>

#include "kernel/bits.h"

#define KERNEL_NAME "avx2"
#define LANES_HAVE_SSE4

enum { LANES = 4 };
typedef Bits Lanes __attribute__((vector_size(32), may_alias));

INLINE Lanes lanes_deal(Bits *cells) {
    Bits first = *cells, second = _blsr_u64(first), third = _blsr_u64(second);
    Bits fourth = _blsr_u64(third);
    *cells = _blsr_u64(fourth);
    Lanes from = {first, second, third, fourth};
    return from & -from;
}

INLINE unsigned lanes_nonzero(Lanes v) { return 15 ^ _mm256_movemask_pd((__m256d)(v == 0)); }

INLINE Lanes lanes_count(Lanes v) {
    __m256i in_nibble =
        _mm256_broadcastsi128_si256(_mm_set_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
    Lanes low = (Lanes)_mm256_shuffle_epi8(in_nibble, (__m256i)(v & EACH_BYTE * 15));
    Lanes high = (Lanes)_mm256_shuffle_epi8(in_nibble, (__m256i)(v >> 4 & EACH_BYTE * 15));
    return (Lanes)_mm256_sad_epu8((__m256i)(low + high), _mm256_setzero_si256());
}

INLINE Lanes lanes_scale(Lanes counts, int weight) {
    return (Lanes)_mm256_mul_epu32((__m256i)counts, _mm256_set1_epi32(weight));
}

INLINE Lanes lanes_mirror(Lanes v) {
    __m256i order =
        _mm256_broadcastsi128_si256(_mm_set_epi32(0x0f08090a, 0x0b0c0d0e, 0x07000102, 0x03040506));
    return (Lanes)_mm256_shuffle_epi8((__m256i)v, order);
}

INLINE Lanes lanes_least(Lanes a, Lanes b) {
    __m256i b_is_less = _mm256_cmpgt_epi64((__m256i)a, (__m256i)b);
    return (Lanes)_mm256_blendv_epi8((__m256i)a, (__m256i)b, b_is_less);
}

INLINE Lanes lanes_look_up(const int16_t *by_bit, Lanes cell) {
    for (int lane = 0; lane < LANES; lane++)
        cell[lane] = by_bit[__builtin_ctzll(cell[lane] | IDLE_BIT)];
    return cell;
}

#endif
