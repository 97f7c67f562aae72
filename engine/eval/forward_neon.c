#ifdef __aarch64__
#include <arm_neon.h>

static inline int32x4_t multiply_pairs(int16x8_t a, int16x8_t b) {
    return vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}

#define EVALUATE evaluate_neon
#define PREDICT predict_neon
#define TARGET
#define BYTES 16
#define MULTIPLY(a, b) vqrdmulhq_s16((int16x8_t)(a), (int16x8_t)(b))
#define MULTIPLY_PAIRS(a, b) multiply_pairs((int16x8_t)(a), (int16x8_t)(b))
#define CLIP(a, most) vminq_s16(vmaxq_s16((int16x8_t)(a), vdupq_n_s16(0)), vdupq_n_s16(most))
#include "eval/simd/forward.h"
#include "eval/simd/predict.h"
#endif
