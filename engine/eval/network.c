#include "eval/network.h"

#include <string.h>

/* Left to plain loops, compilers do not keep a row in vector registers. */
typedef float Quad __attribute__((vector_size(16), aligned(4), may_alias));
typedef int32_t QuadMask __attribute__((vector_size(16)));

enum { QUADS = UNITS / 4 };

static const Quad *quads(const float *row) { return (const Quad *)row; }

static Quad rectify(Quad sums) { return (Quad)((QuadMask)sums & (sums > 0)); }

/* Also sums them up, as the first inputs of the hidden layer. */
static void run_columns(const Network *network, const Features *features,
                        Activations *activations) {
    Quad totals[QUADS] = {0};
    for (int i = 0; i < features->column_count; i++) {
        OpenColumn column = features->columns[i];
        Quad sums[QUADS], *active = (Quad *)activations->columns[i];
        for (int q = 0; q < QUADS; q++)
            sums[q] = quads(network->rows[top_row(features, column)])[q];
        for (int height = 0; height < column.empty_cells; height++) {
            const Quad *chasers = quads(network->rows[cell_row(features, column, height, CHASER)]);
            const Quad *closers = quads(network->rows[cell_row(features, column, height, CLOSER)]);
            for (int q = 0; q < QUADS; q++) sums[q] += chasers[q] + closers[q];
        }
        for (int q = 0; q < QUADS; q++) totals[q] += active[q] = rectify(sums[q]);
    }
    memcpy(activations->inputs, totals, sizeof totals);
}

float network_run(const Network *network, const Features *features, Activations *activations) {
    float *inputs = activations->inputs;
    run_columns(network, features, activations);
    inputs[BIAS_ROW] = 1;
    inputs[ESTIMATE_ROW] = (float)features->estimate / CENTIPAWNS_OF_LOG_ODDS;

    const float(*head)[UNITS] = network->rows + head_row(features);
    Quad sums[QUADS] = {0}, output = {0}, *hidden = (Quad *)activations->hidden;
    for (int row = 0; row < OUTPUT_ROW; row++)
        for (int q = 0; q < QUADS; q++) sums[q] += inputs[row] * quads(head[row])[q];
    for (int q = 0; q < QUADS; q++)
        output += (hidden[q] = rectify(sums[q])) * quads(head[OUTPUT_ROW])[q];
    return inputs[ESTIMATE_ROW] + (output[0] + output[1]) + (output[2] + output[3]);
}
