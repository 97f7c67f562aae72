#ifndef SOLVER_KERNEL_SIMD_WORDS_AVX512_H
#define SOLVER_KERNEL_SIMD_WORDS_AVX512_H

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

INLINE Words words_choose(Words test, Words a, Words b) {
    return (Words)_mm512_mask_blend_epi64(words_nonzero(test), (__m512i)b, (__m512i)a);
}

#define IN_EACH_PAIR(a, b) a, b, a, b, a, b, a, b
INLINE Words words_swap(Words v) { return (Words)_mm512_shuffle_epi32((__m512i)v, _MM_PERM_BADC); }
INLINE Words words_raise(Words v) { return (Words)_mm512_bslli_epi128((__m512i)v, 8); }
INLINE Words words_lower(Words v) { return (Words)_mm512_bsrli_epi128((__m512i)v, 8); }

/* The entry of a table of 64 for each index, in the low 16 bits. */
#define HAS_LOOK_UP
INLINE Words words_look_up(const int16_t *table, Words indexes) {
    return (Words)_mm512_permutex2var_epi16(_mm512_loadu_si512(table), (__m512i)indexes,
                                            _mm512_loadu_si512(table + 32));
}

#ifdef ISA_avx512popcount
/* Shifts in the bits of `filler`. */
#define HAS_FUNNEL_SHIFTS
INLINE Words words_funnel_left(Words v, Words filler, uint64_t count) {
    return (Words)_mm512_shldv_epi64((__m512i)v, (__m512i)filler, (__m512i)((Words){0} + count));
}

INLINE Words words_funnel_right(Words v, Words filler, uint64_t count) {
    return (Words)_mm512_shrdv_epi64((__m512i)v, (__m512i)filler, (__m512i)((Words){0} + count));
}

/* Takes the lowest bits out of a word, one into each of the vector's. */
#define HAS_DEAL
INLINE Words words_deal(uint64_t *bits) {
    __m512i places =
        (__m512i)((Words){0, 1, 2, 3, 4, 5, 6, 7} * 8 * EACH_BYTE + 0x0706050403020100);
    __m512i first = _mm512_mask_compress_epi8(_mm512_set1_epi8(64), *bits, places);
    *bits = _pdep_u64(~(uint64_t)0 << WORDS, *bits);
    return (Words)_mm512_sllv_epi64(_mm512_set1_epi64(1),
                                    _mm512_cvtepu8_epi64(_mm512_castsi512_si128(first)));
}
#endif

#endif
