/* Which kernels this processor can run, and which of their provers a board takes. */
#include "solver/kernel.h"

#include <stdlib.h>
#include <strings.h>

#include "game/geometry.h"
#include "solver/layout.h"

/* A prover for one board searches the same tree as the general one, but its masks and shifts are
 * constants. */
static const Geometry OWN_PROVER[] = {{7, 6, 4}, {8, 7, 4}, {8, 8, 4}, {9, 6, 4},
                                      {9, 7, 4}, {9, 9, 4}, {9, 6, 5}};
enum { FIRST_GENERAL = sizeof OWN_PROVER / sizeof *OWN_PROVER };

#define POPULAR(isa)                                                                               \
    prove_##isa##_8x7x4, prove_##isa##_8x8x4, prove_##isa##_9x6x4, prove_##isa##_9x7x4,            \
        prove_##isa##_9x9x4, prove_##isa##_9x6x5
#define GENERAL(isa)                                                                               \
    prove_##isa##_ROOMYx4, prove_##isa##_PACKEDx4, prove_##isa##_WIDEx4, prove_##isa##_PACKED,     \
        prove_##isa##_WIDE
#define ALL(isa) prove_##isa##_7x6x4, POPULAR(isa), GENERAL(isa)
#define FEW(isa) prove_##isa##_7x6x4, [FIRST_GENERAL] = GENERAL(isa)

Prove ALL(portable), ALL(simd128), ALL(avx2), ALL(avx512), ALL(avx512popcount), ALL(neon);

/* Slowest first. Rare pairs are left out or borrowed, which keeps the build short. */
static const Kernel KERNELS[] = {
#if defined(__wasm__)
    {"simd128", {FEW(simd128)}},
#else
    {"portable", {FEW(portable)}},
#endif
#if defined(__x86_64__)
    {"avx2", {ALL(avx2)}},
    {"avx512", {prove_avx512_7x6x4, POPULAR(avx2), GENERAL(avx2)}},
    {"avx512", {ALL(avx512popcount)}},
#elif defined(__aarch64__)
    {"neon", {ALL(neon)}},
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
    if (!__builtin_cpu_supports("avx512vpopcntdq") || !__builtin_cpu_supports("avx512vbmi2") ||
        getenv("FOURFOLD_NO_VECTOR_POPCOUNT"))
        return 3;
#endif
    return sizeof KERNELS / sizeof *KERNELS;
}

Prove *kernel_prover(const Kernel *kernel, Geometry geometry) {
    for (int i = 0; i < FIRST_GENERAL; i++)
        if (geometry_equals(geometry, OWN_PROVER[i]) && kernel->provers[i])
            return kernel->provers[i];
    int layout = LAYOUT_OF(geometry.width, geometry.height, geometry.connect);
    return kernel->provers[FIRST_GENERAL + layout + (geometry.connect == 4 ? 0 : WIDE)];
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
