#ifndef SOLVER_KERNEL_SIMD_WORDS_AVX2_H
#define SOLVER_KERNEL_SIMD_WORDS_AVX2_H

#include <immintrin.h>

#define WORDS 4
#define HAS_SSE4
typedef uint64_t Words __attribute__((vector_size(32), may_alias));

INLINE unsigned words_nonzero(Words v) { return 15 ^ _mm256_movemask_pd((__m256d)(v == 0)); }

INLINE Words words_count(Words v) {
    __m256i in_nibble =
        _mm256_broadcastsi128_si256(_mm_set_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
    Words low = (Words)_mm256_shuffle_epi8(in_nibble, (__m256i)(v & EACH_BYTE * 15));
    Words high = (Words)_mm256_shuffle_epi8(in_nibble, (__m256i)(v >> 4 & EACH_BYTE * 15));
    return (Words)_mm256_sad_epu8((__m256i)(low + high), _mm256_setzero_si256());
}

INLINE Words words_scale(Words counts, int weight) {
    return (Words)_mm256_mul_epu32((__m256i)counts, _mm256_set1_epi32(weight));
}

/* Not a blend of bytes: gcc 12 gets that wrong when CFLAGS allow AVX-512. */
INLINE Words words_least(Words a, Words b) {
    __m256i b_is_less = _mm256_cmpgt_epi64((__m256i)a, (__m256i)b);
    return (Words)_mm256_blendv_pd((__m256d)a, (__m256d)b, (__m256d)b_is_less);
}

INLINE Words words_reverse(Words v) {
    __m256i order =
        _mm256_broadcastsi128_si256(_mm_set_epi32(0x08090a0b, 0x0c0d0e0f, 0x00010203, 0x04050607));
    return (Words)_mm256_shuffle_epi8((__m256i)v, order);
}

INLINE Words words_choose(Words test, Words a, Words b) {
    return (Words)_mm256_blendv_pd((__m256d)a, (__m256d)b, (__m256d)(test == 0));
}

#define IN_EACH_PAIR(a, b) a, b, a, b
INLINE Words words_swap(Words v) { return (Words)_mm256_shuffle_epi32((__m256i)v, 0x4e); }
INLINE Words words_raise(Words v) { return (Words)_mm256_bslli_epi128((__m256i)v, 8); }
INLINE Words words_lower(Words v) { return (Words)_mm256_bsrli_epi128((__m256i)v, 8); }

#endif
