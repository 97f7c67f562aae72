/* Eight lanes: each column has its own, and the eighth is idle. */
#ifndef KERNEL_LANES_AVX512_H
#define KERNEL_LANES_AVX512_H

#include <immintrin.h>

#include "kernel/bits.h"

#define KERNEL_NAME "avx512"
#define LANES_HAVE_SSE4

enum { LANES = 8 };
typedef Bits Lanes __attribute__((vector_size(64), may_alias));

INLINE Lanes lanes_deal(Bits *cells) {
    Lanes columns = {COLUMN(0), COLUMN(1), COLUMN(2), COLUMN(3), COLUMN(4), COLUMN(5), COLUMN(6)};
    Lanes dealt = columns & *cells;
    *cells = 0;
    return dealt;
}

INLINE unsigned lanes_nonzero(Lanes v) { return _mm512_test_epi64_mask((__m512i)v, (__m512i)v); }

INLINE Lanes lanes_count(Lanes v) {
#ifdef KERNEL_avx512_popcount
    return (Lanes)_mm512_popcnt_epi64((__m512i)v);
#else
    __m512i in_nibble = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    Lanes low = (Lanes)_mm512_shuffle_epi8(in_nibble, (__m512i)(v & EACH_BYTE * 15));
    Lanes high = (Lanes)_mm512_shuffle_epi8(in_nibble, (__m512i)(v >> 4 & EACH_BYTE * 15));
    return (Lanes)_mm512_sad_epu8((__m512i)(low + high), _mm512_setzero_si512());
#endif
}

INLINE Lanes lanes_scale(Lanes counts, int weight) {
    return (Lanes)_mm512_mul_epu32((__m512i)counts, _mm512_set1_epi32(weight));
}

INLINE Lanes lanes_mirror(Lanes v) {
    __m512i order = _mm512_set4_epi32(0x0f08090a, 0x0b0c0d0e, 0x07000102, 0x03040506);
    return (Lanes)_mm512_shuffle_epi8((__m512i)v, order);
}

INLINE Lanes lanes_least(Lanes a, Lanes b) {
    return (Lanes)_mm512_min_epu64((__m512i)a, (__m512i)b);
}

INLINE Lanes lanes_look_up(const int16_t *by_bit, Lanes cell) {
    __m512i bit = (__m512i)lanes_count((cell - 1) & (IDLE_BIT - 1));
    return (Lanes)_mm512_permutex2var_epi16(_mm512_load_si512(by_bit), bit,
                                            _mm512_load_si512(by_bit + 32));
}

#endif
