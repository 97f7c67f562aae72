#include "solver/weights.h"

#include "solver/bitboard/shape.h"

static int weight_at(const Weights *weights, int ply, int attacking, int index) {
    int early = weights->rows[0][ply % 2][attacking][index];
    int late = weights->rows[1][ply % 2][attacking][index];
    int stage = ply < EARLY_PLY ? EARLY_PLY : ply > LATE_PLY ? LATE_PLY : ply;
    return early + (late - early) * (stage - EARLY_PLY) / (LATE_PLY - EARLY_PLY);
}

void weights_spread(const Weights *weights, Ordering orderings[WEIGHED_PLIES][2]) {
    for (int ply = 0; ply < WEIGHED_PLIES; ply++) {
        for (int attacking = 0; attacking < 2; attacking++) {
            Ordering *ordering = &orderings[ply][attacking];
            for (int feature = 0; feature < FEATURES; feature++)
                ordering->features[feature] = weight_at(weights, ply, attacking, feature);
            for (int cell = 0; cell < WEIGHED_CELLS; cell++) {
                int column = cell / HEIGHT, row = cell % HEIGHT;
                int weight = weight_at(weights, ply, attacking, FEATURES + cell);
                ordering->cells[column * ACROSS + row] = weight;
                ordering->cells[(WIDTH - 1 - column) * ACROSS + row] = weight;
            }
        }
    }
}
