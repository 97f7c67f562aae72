/* A bitboard is two words, the low one first. The functions are those of lanes_narrow.h. */
#ifndef SOLVER_BITBOARD_LANES_WIDE_H
#define SOLVER_BITBOARD_LANES_WIDE_H

#define LANES (WORDS / 2)
typedef unsigned __int128 Bitboard __attribute__((may_alias));
typedef Words Lanes;
typedef Lanes Bits;

INLINE Bits bits_of(Bitboard mask) {
    Bits bits = {0};
    for (int word = 0; word < WORDS; word++) bits[word] = (uint64_t)(mask >> 64 * (word % 2));
    return bits;
}

INLINE Bitboard bitboard_of(Bits bits) { return (Bitboard)bits[1] << 64 | bits[0]; }
INLINE Lanes splat(Bits bits) { return bits; }

INLINE int bitboard_lowest(Bitboard mask) {
    return (uint64_t)mask ? __builtin_ctzll(mask) : 64 + __builtin_ctzll(mask >> 64);
}

INLINE Lanes low_to_high(Lanes v) { return words_swap(v) & ~bits_of(UINT64_MAX); }
INLINE Lanes high_to_low(Lanes v) { return words_swap(v) & bits_of(UINT64_MAX); }

/* The count runs from 1 to 63. */
INLINE Lanes SHL(Lanes v, uint64_t count) { return v << count | low_to_high(v) >> (64 - count); }
INLINE Lanes SHR(Lanes v, uint64_t count) { return v >> count | high_to_low(v) << (64 - count); }

INLINE Lanes ADD(Lanes a, Lanes b) {
    Lanes sum = a + b;
    return sum + low_to_high(((a & b) | ((a | b) & ~sum)) >> 63);
}

INLINE Lanes SUB(Lanes a, Lanes b) {
    Lanes difference = a - b;
    return difference - low_to_high(((~a & b) | ((~a | b) & difference)) >> 63);
}

INLINE Lanes lanes_fold(Lanes v) { return v | words_swap(v); }
INLINE Lanes lanes_total(Lanes v) { return v + words_swap(v); }

INLINE unsigned lanes_nonzero(Lanes v) {
    unsigned set = words_nonzero(v);
    set = (set | set >> 1) & 0x55;
    set = (set | set >> 1) & 0x33;
    return (set | set >> 2) & 0x0f;
}

INLINE Lanes lanes_least(Lanes a, Lanes b) {
    for (int lane = 0; lane < LANES; lane++)
        if (((Bitboard *)&b)[lane] < ((Bitboard *)&a)[lane])
            ((Bitboard *)&a)[lane] = ((Bitboard *)&b)[lane];
    return a;
}

#endif
