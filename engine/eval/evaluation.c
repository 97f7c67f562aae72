#include "eval/evaluation.h"

#include <string.h>

static Evaluate *evaluate_of(const char *kernel) {
#if defined(__x86_64__)
    if (!strcmp(kernel, "avx512")) return evaluate_avx512;
    if (!strcmp(kernel, "avx2")) return evaluate_avx2;
#elif defined(__aarch64__)
    if (!strcmp(kernel, "neon")) return evaluate_neon;
#endif
    (void)kernel;
    return evaluate_portable;
}

void evaluator_prepare(Evaluator *evaluator, Geometry geometry, const char *kernel) {
    evaluator->evaluate = evaluate_of(kernel);
    if (geometry_equals(geometry, evaluator->layout.geometry)) return;
    if (!evaluator->network) feature_tables_init(&evaluator->features);
    evaluator->network = network_built_in(network_kind(geometry));
    layout_init(&evaluator->layout, geometry);
}
