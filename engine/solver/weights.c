#include "solver/weights.h"

#include "solver/layout.h"

const Weights *weights_for(Geometry geometry) {
    bool is_standard = IS_STANDARD(geometry.width, geometry.height, geometry.connect);
    return is_standard ? &STANDARD_WEIGHTS : &GENERAL_WEIGHTS;
}

static void blend(const Weights *weights, int sparing, int distant, int traits, int *blended) {
    enum { ALL_SPARING = SPARING_DEGREES - 1, ALL_DISTANT = DISTANT_DEGREES - 1 };
    for (int i = 0; i < WEIGHTS; i++) {
        const int16_t(*rows)[WEIGHTS] = weights->rows + traits;
        int near = rows[0][i] * (ALL_SPARING - sparing) + rows[SPARING][i] * sparing;
        int far = rows[DISTANT][i] * (ALL_SPARING - sparing) + rows[DISTANT + SPARING][i] * sparing;
        blended[i] = (near * (ALL_DISTANT - distant) + far * distant) / (ALL_SPARING * ALL_DISTANT);
    }
}

/* For each bit of the board, which weight of a row is its own. */
static void number_cells(Geometry geometry, int indexes[MAX_CELLS]) {
    int stride = STRIDE_OF(geometry.width, geometry.height, geometry.connect);
    for (int column = 0; column < geometry.width; column++) {
        int side = 2 * column < geometry.width ? column : geometry.width - 1 - column;
        if (side >= WEIGHED_COLUMNS) side = WEIGHED_COLUMNS - 1;
        for (int row = 0; row < geometry.height; row++) {
            int depth = geometry.height - 1 - row;
            if (depth >= WEIGHED_ROWS) depth = WEIGHED_ROWS - 2 + depth % 2;
            indexes[column * stride + row] = FEATURES + (side + 1) * WEIGHED_ROWS - 1 - depth;
        }
    }
}

void weights_spread(const Weights *weights, Geometry geometry, Orderings *orderings) {
    int indexes[MAX_CELLS] = {0}, blended[WEIGHTS];
    number_cells(geometry, indexes);
    for (int sparing = 0; sparing < SPARING_DEGREES; sparing++) {
        for (int distant = 0; distant < DISTANT_DEGREES; distant++) {
            for (int traits = 0; traits < SPARING; traits++) {
                Ordering *ordering = &orderings->of[sparing][distant][traits];
                blend(weights, sparing, distant, traits, blended);
                for (int i = 0; i < FEATURES; i++) ordering->features[i] = blended[i];
                for (int bit = 0; bit < MAX_CELLS; bit++)
                    ordering->cells[bit] = (int16_t)blended[indexes[bit]];
            }
        }
    }
}
