/* A bitboard is one word. */
#ifndef SOLVER_BITBOARD_LANES_NARROW_H
#define SOLVER_BITBOARD_LANES_NARROW_H

#define LANES WORDS
typedef uint64_t Bitboard __attribute__((may_alias));
typedef uint64_t Bits;
typedef Words Lanes;

#define SHL(bits, count) ((bits) << (count))
#define SHR(bits, count) ((bits) >> (count))
#define ADD(a, b) ((a) + (b))
#define SUB(a, b) ((a) - (b))

INLINE Bits bits_of(Bitboard mask) { return mask; }
INLINE Bitboard bitboard_of(Bits bits) { return bits; }
INLINE Lanes splat(Bits bits) { return (Lanes){0} + bits; }
INLINE int bitboard_lowest(Bitboard mask) { return __builtin_ctzll(mask); }

/* A bit for each lane that is not zero. */
INLINE unsigned lanes_nonzero(Lanes v) { return words_nonzero(v); }

/* In each word of a lane, the union or the sum of all its words. */
INLINE Lanes lanes_fold(Lanes v) { return v; }
INLINE Lanes lanes_total(Lanes v) { return v; }

INLINE Lanes lanes_least(Lanes a, Lanes b) { return words_least(a, b); }

#endif
