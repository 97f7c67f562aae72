#include "jobs/proof/forecast.h"

#include <math.h>

/* The mean nodes that it takes to be rid of a job at each ply. One that is too big also costs its
 * parts, which lie two plies deeper (Pang Chen's stratified sampling). A ply at which no job has
 * been tried borrows from the nearest that is deeper, or else from the deepest. */
static void find_means(const Proof *proof, const long long *waiting, double *means,
                       Forecast *forecast) {
    long long known[MAX_CELLS + 3] = {0};
    double deeper = 0;
    for (int ply = MAX_CELLS; ply >= 0; ply--) {
        Cost tried = proof_tried(proof, ply);
        double big = (double)proof->costs[RECORD_BIG][ply].count;
        known[ply] = tried.count + waiting[ply];
        if (!tried.count) {
            means[ply] = deeper;
            continue;
        }
        for (int below = ply + 1; deeper == 0 && below <= MAX_CELLS + 2; below++)
            means[below] = tried.nodes / (double)tried.count;
        forecast->is_minimum |= big > 0 && !proof_tried(proof, ply + 2).count;
        double parts = fmin((double)known[ply + 2], big * proof->root.board.geometry.width);
        deeper = means[ply] = (tried.nodes + parts * means[ply + 2]) / (double)tried.count;
    }
}

Forecast proof_forecast(Proof *proof) {
    Forecast forecast = {0};
    for (int ply = 0; ply <= MAX_CELLS; ply++)
        for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
            cost_add(&forecast.spent[kind], proof->costs[kind][ply]);
            cost_add(&forecast.total, proof->costs[kind][ply]);
        }
    if (proof_result(proof) != RESULT_NONE) return forecast;

    long long waiting[MAX_CELLS + 1] = {0};
    for (size_t i = 0; i < proof->job_count; i++)
        waiting[proof_game(proof, &proof->jobs[i]).length] +=
            proof_needs_job(proof, &proof->jobs[i]);
    double means[MAX_CELLS + 3] = {0};
    find_means(proof, waiting, means, &forecast);
    for (int ply = 0; ply <= MAX_CELLS; ply++)
        cost_add(&forecast.left, (Cost){waiting[ply], (double)waiting[ply] * means[ply], 0});
    if (forecast.total.nodes > 0)
        forecast.left.seconds = forecast.left.nodes * forecast.total.seconds / forecast.total.nodes;
    return forecast;
}
