#ifdef __x86_64__
#include <immintrin.h>

#define EVALUATE evaluate_avx512
#define PREDICT predict_avx512
#define TARGET __attribute__((target("avx512bw,avx512dq,avx512vl,bmi,bmi2")))
#define BYTES 64
#define MULTIPLY(a, b) _mm512_mulhrs_epi16((__m512i)(a), (__m512i)(b))
#define MULTIPLY_PAIRS(a, b) _mm512_madd_epi16((__m512i)(a), (__m512i)(b))
#define CLIP(a, most)                                                                              \
    _mm512_min_epi16(_mm512_max_epi16((__m512i)(a), (__m512i){0}), _mm512_set1_epi16(most))
#include "eval/simd/forward.h"
#include "eval/simd/predict.h"
#endif
