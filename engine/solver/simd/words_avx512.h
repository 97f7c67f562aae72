#ifndef SOLVER_SIMD_WORDS_AVX512_H
#define SOLVER_SIMD_WORDS_AVX512_H

#include <immintrin.h>

#define WORDS 8
#define HAS_SSE4
typedef uint64_t Words __attribute__((vector_size(64), may_alias));

INLINE unsigned words_nonzero(Words v) { return _mm512_test_epi64_mask((__m512i)v, (__m512i)v); }

INLINE Words words_count(Words v) {
#ifdef ISA_avx512popcount
    return (Words)_mm512_popcnt_epi64((__m512i)v);
#else
    __m512i in_nibble = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    Words low = (Words)_mm512_shuffle_epi8(in_nibble, (__m512i)(v & EACH_BYTE * 15));
    Words high = (Words)_mm512_shuffle_epi8(in_nibble, (__m512i)(v >> 4 & EACH_BYTE * 15));
    return (Words)_mm512_sad_epu8((__m512i)(low + high), _mm512_setzero_si512());
#endif
}

INLINE Words words_scale(Words counts, int weight) {
    return (Words)_mm512_mul_epu32((__m512i)counts, _mm512_set1_epi32(weight));
}

INLINE Words words_least(Words a, Words b) {
    return (Words)_mm512_min_epu64((__m512i)a, (__m512i)b);
}

INLINE Words words_reverse(Words v) {
    __m512i order = _mm512_set4_epi32(0x08090a0b, 0x0c0d0e0f, 0x00010203, 0x04050607);
    return (Words)_mm512_shuffle_epi8((__m512i)v, order);
}

INLINE Words words_swap(Words v) { return (Words)_mm512_shuffle_epi32((__m512i)v, _MM_PERM_BADC); }

/* The entry of a table of 64 for each index, in the low 16 bits. */
#define HAS_LOOK_UP
INLINE Words words_look_up(const int16_t *tt, Words indexes) {
    return (Words)_mm512_permutex2var_epi16(_mm512_load_si512(tt), (__m512i)indexes,
                                            _mm512_load_si512(tt + 32));
}

#endif
