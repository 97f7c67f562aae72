/* Which kernels this processor can run, and which variant of the prover a board takes. */
#include "solver/kernels.h"

#include <stdlib.h>
#include <strings.h>

#include "game/geometry.h"
#include "solver/layout.h"

/* The build names the variants, the more general and the slower ones first. */
#define DECLARE(variant) extern const Variant variant;
#define ADDRESS(variant) &(variant),
VARIANTS(DECLARE)
static const Variant *const BUILT[] = {VARIANTS(ADDRESS)};

/* The slowest comes first. */
static const Kernel KERNELS[] = {
#if defined(__wasm__)
    {"simd128", USES_simd128},
#else
    {"portable", USES_portable},
#endif
#if defined(__x86_64__)
    {"avx2", USES_avx2},
    {"avx512", USES_avx512},
    {"avx512", USES_avx512popcount},
#elif defined(__aarch64__)
    {"neon", USES_neon},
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

static bool fits(const Variant *variant, Geometry board) {
    if (variant->board.width) return geometry_equals(variant->board, board);
    return variant->layout == LAYOUT_OF(board.width, board.height, board.connect) &&
           (!variant->board.connect || variant->board.connect == board.connect);
}

Prove *kernel_prover(const Kernel *kernel, Geometry geometry) {
    size_t i = sizeof BUILT / sizeof BUILT[0] - 1;
    while (i && (BUILT[i]->instruction_set > kernel->instruction_set || !fits(BUILT[i], geometry)))
        i--;
    return BUILT[i]->prove;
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
