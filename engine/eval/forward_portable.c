/* Plain C, but for WebAssembly, where the choice of instructions is made when compiling. */
#include <stdint.h>

#define EVALUATE evaluate_portable
#define PREDICT predict_portable
#define TARGET
#define BYTES 16

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#define MULTIPLY(a, b) wasm_i16x8_q15mulr_sat((v128_t)(a), (v128_t)(b))
#define MULTIPLY_PAIRS(a, b) wasm_i32x4_dot_i16x8((v128_t)(a), (v128_t)(b))
#define CLIP(a, most)                                                                              \
    wasm_i16x8_min(wasm_i16x8_max((v128_t)(a), (v128_t){0}), wasm_i16x8_splat(most))
#else
typedef int16_t Narrow __attribute__((vector_size(BYTES)));
typedef uint32_t Wide __attribute__((vector_size(BYTES)));

static inline Narrow multiply(Narrow a, Narrow b) {
    for (int i = 0; i < BYTES / 2; i++) a[i] = (int16_t)((a[i] * b[i] + (1 << 14)) >> 15);
    return a;
}

static inline Wide multiply_pairs(Narrow a, Narrow b) {
    Wide sums;
    for (int i = 0; i < BYTES / 4; i++)
        sums[i] = (uint32_t)(a[2 * i] * b[2 * i]) + (uint32_t)(a[2 * i + 1] * b[2 * i + 1]);
    return sums;
}

static inline Narrow clip(Narrow a, int16_t most) {
    Narrow over = a > most;
    return (a & (a > 0) & ~over) | (over & most);
}

#define MULTIPLY(a, b) multiply((Narrow)(a), (Narrow)(b))
#define MULTIPLY_PAIRS(a, b) multiply_pairs((Narrow)(a), (Narrow)(b))
#define CLIP(a, most) clip((Narrow)(a), most)
#endif

#include "eval/simd/forward.h"
#include "eval/simd/predict.h"
