/* A vector of 64-bit words, on which C's operators work word by word. Each instruction set adds:
 *
 *   WORDS                how many there are
 *   words_nonzero(v)     a bit for each word that is not zero
 *   words_count(v)       the number of bits set in each
 *   words_scale(v, w)    a count times a 16-bit weight, right in the low 16 bits
 *   words_least(a, b)    the lesser, where both have the top bit clear
 *   words_reverse(v)     each with its bytes in reverse order
 *   words_choose(t,a,b)  that of a where t's is not zero, and else that of b
 *
 * and, for words taken in pairs:
 *
 *   IN_EACH_PAIR(a, b)   an initializer
 *   words_swap(v)        the two change places
 *   words_raise(v)       the first takes the place of the second, and zero follows it
 *   words_lower(v)       the other way round
 */
#ifndef SOLVER_KERNEL_SIMD_WORDS_H
#define SOLVER_KERNEL_SIMD_WORDS_H

#include <stdint.h>

/* Unoptimised or under AddressSanitizer, inlined functions share no stack slots. A ply would take
 * up to 200 KiB, and a search on a large board would overflow its stack. */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif

/* The prover is compiled some thirty times, so what is off its hot path is compiled only once in
 * each, and what is rare is also kept small. */
#define OUTLINE static __attribute__((noinline, unused))
#define RARE OUTLINE __attribute__((cold))

#define EACH_BYTE ((uint64_t)0x0101010101010101)

#if defined(ISA_avx512) || defined(ISA_avx512popcount)
#include "solver/kernel/simd/words_avx512.h"
#elif defined(ISA_avx2)
#include "solver/kernel/simd/words_avx2.h"
#elif defined(ISA_neon)
#include "solver/kernel/simd/words_neon.h"
#elif defined(ISA_simd128)
#include "solver/kernel/simd/words_simd128.h"
#else
#include "solver/kernel/simd/words_portable.h"
#endif

#endif
