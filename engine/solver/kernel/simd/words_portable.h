/* No intrinsics: the compiler uses whatever vectors every processor of its target has, or none. */
#ifndef SOLVER_KERNEL_SIMD_WORDS_PORTABLE_H
#define SOLVER_KERNEL_SIMD_WORDS_PORTABLE_H

#define WORDS 2
typedef uint64_t Words __attribute__((vector_size(16), may_alias));

INLINE unsigned words_nonzero(Words v) { return (v[0] != 0) | (v[1] != 0) << 1; }

INLINE Words words_count(Words v) {
    v -= v >> 1 & EACH_BYTE * 0x55;
    v = (v & EACH_BYTE * 0x33) + (v >> 2 & EACH_BYTE * 0x33);
    v = (v + (v >> 4)) & EACH_BYTE * 0x0f;
    v += v >> 32;
    v += v >> 16;
    return (v + (v >> 8)) & 0xff;
}

INLINE Words words_scale(Words counts, int weight) {
    typedef uint16_t Quarters __attribute__((vector_size(16)));
    return (Words)((Quarters)counts * (uint16_t)weight);
}

INLINE Words words_least(Words a, Words b) {
    Words a_is_less = -((a - b) >> 63);
    return b ^ ((a ^ b) & a_is_less);
}

INLINE Words words_reverse(Words v) {
    return (Words){__builtin_bswap64(v[0]), __builtin_bswap64(v[1])};
}

INLINE Words words_choose(Words test, Words a, Words b) {
    return b ^ ((a ^ b) & -((test | -test) >> 63));
}

#define IN_EACH_PAIR(a, b) a, b
INLINE Words words_swap(Words v) { return (Words){v[1], v[0]}; }
INLINE Words words_raise(Words v) { return (Words){0, v[0]}; }
INLINE Words words_lower(Words v) { return (Words){v[1], 0}; }

#endif
