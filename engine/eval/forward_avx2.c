#ifdef __x86_64__
#include <immintrin.h>

#define EVALUATE evaluate_avx2
#define PREDICT predict_avx2
#define TARGET __attribute__((target("avx2,bmi,bmi2")))
#define BYTES 32
#define MULTIPLY(a, b) _mm256_mulhrs_epi16((__m256i)(a), (__m256i)(b))
#define MULTIPLY_PAIRS(a, b) _mm256_madd_epi16((__m256i)(a), (__m256i)(b))
#define CLIP(a, most)                                                                              \
    _mm256_min_epi16(_mm256_max_epi16((__m256i)(a), (__m256i){0}), _mm256_set1_epi16(most))
#include "eval/simd/forward.h"
#include "eval/simd/predict.h"
#endif
