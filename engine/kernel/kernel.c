/* Which kernels this processor can run. */
#include "kernel/kernel.h"

#include <strings.h>

extern const Kernel kernel_portable, kernel_avx2, kernel_avx512, kernel_avx512_popcount,
    kernel_neon;

enum { MOST_KERNELS = 4 };

/* Slowest first. Returns their number. */
static int list_usable(const Kernel *kernels[MOST_KERNELS]) {
    int count = 0;
    kernels[count++] = &kernel_portable;
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2"))
        return count;
    kernels[count++] = &kernel_avx2;
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq") ||
        !__builtin_cpu_supports("avx512vl"))
        return count;
    kernels[count++] = &kernel_avx512;
    if (__builtin_cpu_supports("avx512vpopcntdq")) kernels[count++] = &kernel_avx512_popcount;
#elif defined(__aarch64__)
    kernels[count++] = &kernel_neon;
#endif
    return count;
}

const Kernel *kernel_find(const char *name, Error *error) {
    const Kernel *kernels[MOST_KERNELS];
    for (int i = list_usable(kernels) - 1; i >= 0; i--)
        if (!strcasecmp(name, "auto") || !strcasecmp(name, kernels[i]->name)) return kernels[i];
    if (!strcasecmp(name, "avx2") || !strcasecmp(name, "avx512") || !strcasecmp(name, "neon"))
        error_set(error, "this processor cannot run the %s kernel", name);
    else
        error_set(error, "unknown kernel '%s': use auto, portable, avx2, avx512 or neon", name);
    return NULL;
}
