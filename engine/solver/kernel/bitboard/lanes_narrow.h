/* A bitboard is one word. */
#ifndef SOLVER_KERNEL_BITBOARD_LANES_NARROW_H
#define SOLVER_KERNEL_BITBOARD_LANES_NARROW_H

#define LANES WORDS
typedef uint64_t Bitboard __attribute__((may_alias));
typedef uint64_t Bits;
typedef Words Lanes;

#define SHL(bits, count) ((bits) << (count))
#define SHR(bits, count) ((bits) >> (count))
#define SUB(a, b) ((a) - (b))

/* Each lane by a count of its own, below 64. */
INLINE Lanes shift_each(Bits bits, Lanes counts) { return ((Lanes){0} + bits) << counts; }

#define BITS_INITIALIZER(bitboard) (bitboard)
INLINE Bits bits_of(Bitboard bitboard) { return bitboard; }
INLINE Bitboard bitboard_of(Bits bits) { return bits; }
INLINE Lanes splat(Bits bits) { return (Lanes){0} + bits; }
INLINE bool bits_any(Bits bits) { return bits; }
INLINE int bits_count(Bits bits) { return __builtin_popcountll(bits); }
INLINE int bitboard_lowest(Bitboard bitboard) { return __builtin_ctzll(bitboard); }

/* A bit for each lane that is not zero. */
INLINE unsigned lanes_nonzero(Lanes v) { return words_nonzero(v); }

/* In each word of a lane, the union or the sum of all its words. */
INLINE Lanes lanes_fold(Lanes v) { return v; }
INLINE Lanes lanes_total(Lanes v) { return v; }

#endif
