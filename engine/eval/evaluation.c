#include "eval/evaluation.h"

#include "eval/for_kernel.h"

void evaluator_prepare(Evaluator *evaluator, Geometry geometry, const char *kernel) {
    evaluator->evaluate = FOR_KERNEL(evaluate, kernel);
    if (geometry_equals(geometry, evaluator->layout.geometry)) return;
    if (!evaluator->network) feature_tables_init(&evaluator->features);
    evaluator->network = network_built_in(network_kind(geometry));
    layout_init(&evaluator->layout, geometry);
}
