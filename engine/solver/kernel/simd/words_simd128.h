/* WebAssembly's vectors. */
#ifndef SOLVER_KERNEL_SIMD_WORDS_SIMD128_H
#define SOLVER_KERNEL_SIMD_WORDS_SIMD128_H

#include <wasm_simd128.h>

#define WORDS 2
typedef uint64_t Words __attribute__((vector_size(16), may_alias));

INLINE unsigned words_nonzero(Words v) { return 3 ^ wasm_i64x2_bitmask((v128_t)(v == 0)); }

INLINE Words words_count(Words v) {
    v128_t quarters = wasm_u16x8_extadd_pairwise_u8x16(wasm_i8x16_popcnt((v128_t)v));
    Words halves = (Words)wasm_i32x4_dot_i16x8(quarters, wasm_i16x8_splat(1));
    return (halves + (halves << 32)) >> 32;
}

INLINE Words words_scale(Words counts, int weight) {
    return (Words)wasm_i16x8_mul((v128_t)counts, wasm_i16x8_splat((int16_t)weight));
}

INLINE Words words_least(Words a, Words b) {
    return (Words)wasm_v128_bitselect((v128_t)a, (v128_t)b, wasm_i64x2_lt((v128_t)a, (v128_t)b));
}

INLINE Words words_reverse(Words v) {
    return (Words)wasm_i8x16_shuffle(v, v, 7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8);
}

INLINE Words words_choose(Words test, Words a, Words b) {
    return (Words)wasm_v128_bitselect((v128_t)b, (v128_t)a, (v128_t)(test == 0));
}

#define IN_EACH_PAIR(a, b) a, b
INLINE Words words_swap(Words v) { return __builtin_shufflevector(v, v, 1, 0); }
INLINE Words words_raise(Words v) { return __builtin_shufflevector((Words){0}, v, 1, 2); }
INLINE Words words_lower(Words v) { return __builtin_shufflevector(v, (Words){0}, 1, 2); }

#endif
