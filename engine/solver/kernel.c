/* Which kernels this processor can run. */
#include "solver/kernel.h"

#include <stdlib.h>
#include <strings.h>

#include "game/geometry.h"

#define DECLARE(isa) Prove prove_##isa##_standard, prove_##isa##_narrow, prove_##isa##_wide
DECLARE(portable);
DECLARE(avx2);
DECLARE(avx512);
DECLARE(avx512popcount);
DECLARE(neon);
Prove prove_portable_any;

/* Rare pairs borrow from a lesser instruction set, which keeps the build short. */
#define KERNEL(name, isa, isa_for_others)                                                          \
    {                                                                                              \
        name, {                                                                                    \
            prove_##isa##_standard, prove_##isa_for_others##_narrow,                               \
                prove_##isa_for_others##_wide, prove_portable_any                                  \
        }                                                                                          \
    }

/* Slowest first. */
static const Kernel KERNELS[] = {
    KERNEL("portable", portable, portable),
#if defined(__x86_64__)
    KERNEL("avx2", avx2, avx2),
    KERNEL("avx512", avx512, avx2),
    KERNEL("avx512", avx512popcount, avx512popcount),
#elif defined(__aarch64__)
    KERNEL("neon", neon, neon),
#endif
};

static int count_usable(void) {
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return 1;
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512vl"))
        return 2;
    if (!__builtin_cpu_supports("avx512vpopcntdq") || getenv("FOURFOLD_NO_VECTOR_POPCOUNT"))
        return 3;
#endif
    return sizeof KERNELS / sizeof *KERNELS;
}

BoardKind board_kind(Geometry geometry) {
    if (geometry_equals(geometry, STANDARD_GEOMETRY)) return STANDARD_BOARD;
    if (geometry.connect != 4) return ANY_BOARD;
    return geometry.width * (geometry.height + 1) <= HASH_BITS ? NARROW_BOARD : WIDE_BOARD;
}

const Kernel *kernel_find(const char *name, Error *error) {
    for (int i = count_usable() - 1; i >= 0; i--)
        if (!strcasecmp(name, "auto") || !strcasecmp(name, KERNELS[i].name)) return &KERNELS[i];
    if (!strcasecmp(name, "avx2") || !strcasecmp(name, "avx512") || !strcasecmp(name, "neon"))
        error_set(error, "this processor cannot run the %s kernel", name);
    else
        error_set(error, "unknown kernel '%s': use auto, portable, avx2, avx512 or neon", name);
    return NULL;
}
