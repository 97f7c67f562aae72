/* FOR_KERNEL(name, kernel) is the compilation of a function, such as name_avx2, that suits the
 * instruction set which the text `kernel` names. */
#ifndef EVAL_FOR_KERNEL_H
#define EVAL_FOR_KERNEL_H

#include <string.h>

#if defined(__x86_64__)
#define FOR_KERNEL(name, kernel)                                                                   \
    (!strcmp(kernel, "avx512") ? name##_avx512                                                     \
     : !strcmp(kernel, "avx2") ? name##_avx2                                                       \
                               : name##_portable)
#elif defined(__aarch64__)
#define FOR_KERNEL(name, kernel) (!strcmp(kernel, "neon") ? name##_neon : name##_portable)
#else
#define FOR_KERNEL(name, kernel) ((void)(kernel), name##_portable)
#endif

#endif
