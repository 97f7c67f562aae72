/* A bitboard is two words, the low one first. The functions are those of lanes_narrow.h. */
#ifndef SOLVER_KERNEL_BITBOARD_LANES_WIDE_H
#define SOLVER_KERNEL_BITBOARD_LANES_WIDE_H

#define LANES (WORDS / 2)
typedef unsigned __int128 Bitboard __attribute__((may_alias));
typedef Words Lanes;
typedef Lanes Bits;

#define BITS_INITIALIZER(bitboard)                                                                 \
    { IN_EACH_PAIR((uint64_t)(bitboard), (uint64_t)((Bitboard)(bitboard) >> 64)) }
INLINE Bits bits_of(Bitboard bitboard) { return (Bits)BITS_INITIALIZER(bitboard); }
INLINE Bitboard bitboard_of(Bits bits) { return (Bitboard)bits[1] << 64 | bits[0]; }
INLINE Lanes splat(Bits bits) { return bits; }
INLINE bool bits_any(Bits bits) { return words_nonzero(bits); }

INLINE int bits_count(Bits bits) {
    return __builtin_popcountll(bits[0]) + __builtin_popcountll(bits[1]);
}

INLINE int bitboard_lowest(Bitboard bitboard) {
    return (uint64_t)bitboard ? __builtin_ctzll(bitboard) : 64 + __builtin_ctzll(bitboard >> 64);
}

/* The count runs from 1 to 63. */
#ifdef HAS_FUNNEL_SHIFTS
INLINE Lanes SHL(Lanes v, uint64_t count) { return words_funnel_left(v, words_raise(v), count); }
INLINE Lanes SHR(Lanes v, uint64_t count) { return words_funnel_right(v, words_lower(v), count); }
#else
INLINE Lanes SHL(Lanes v, uint64_t count) { return v << count | words_raise(v) >> (64 - count); }
INLINE Lanes SHR(Lanes v, uint64_t count) { return v >> count | words_lower(v) << (64 - count); }
#endif

INLINE Lanes shift_each(Bits bits, Lanes counts) {
    return bits << counts | words_raise(bits) >> 1 >> (63 - counts);
}

INLINE Lanes SUB(Lanes a, Lanes b) {
    Lanes difference = a - b;
    return difference - words_raise(((~a & b) | ((~a | b) & difference)) >> 63);
}

INLINE Lanes lanes_fold(Lanes v) { return v | words_swap(v); }
INLINE Lanes lanes_total(Lanes v) { return v + words_swap(v); }

INLINE unsigned lanes_nonzero(Lanes v) {
    unsigned set = words_nonzero(v);
    set = (set | set >> 1) & 0x55;
    set = (set | set >> 1) & 0x33;
    return (set | set >> 2) & 0x0f;
}

#endif
