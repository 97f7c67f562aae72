/* The network's weights, and the file that stores them. README.md shows how they are used. */
#ifndef EVAL_NETWORK_H
#define EVAL_NETWORK_H

#include <stddef.h>

#include "eval/features.h"

enum { UNITS = 32 };

/* A network is nothing but rows of UNITS weights. This is where each group starts. */
enum {
    CELL_ROWS = 0, /* each term is followed by its gate */
    PLACE_ROWS = CELL_ROWS + HEIGHTS * 2 * 2 * PROSPECTS * 2,
    TOP_ROWS = PLACE_ROWS + ROOMS * EDGES,
    BIAS_ROWS = TOP_ROWS + 2 * ROOMS * RUNS,
    HIDDEN_ROWS = BIAS_ROWS + 2 * PHASES,
    OUTPUT_ROWS = HIDDEN_ROWS + 2 * UNITS,
    POLICY_ROWS = OUTPUT_ROWS + 2,
    NETWORK_ROWS = POLICY_ROWS + 2,
};

/* The bits after the point: of gates, of the weights from HIDDEN_ROWS on, and of all else. */
enum { GATE_BITS = 14, WEIGHT_BITS = 11, UNIT_BITS = 9 };

/* A column's units are clipped here, so that those of MAX_SIDE columns add up within 16 bits. */
enum { FULL_UNIT = INT16_MAX / MAX_SIDE };

/* Two hidden rows are stored with their weights in turn, as the vector instructions take them. */
typedef struct {
    _Alignas(64) int16_t rows[NETWORK_ROWS][UNITS];
} Network;

/* The first row of the cells at this height above the playable one, with `room` in the column. */
static inline int cell_rows(int height, int room, Side side) {
    int timely_for = (room - height) & 1;
    return CELL_ROWS + ((at_most(height, HEIGHTS - 1) * 2 + timely_for) * 2 + side) * PROSPECTS * 2;
}

static inline int place_row(const Position *pos, Move column) {
    return PLACE_ROWS + room_feature(pos, column) * EDGES + edge_feature(pos, column);
}

static inline int top_row(const Position *pos, Move column) {
    return TOP_ROWS + (position_mover(pos) * ROOMS + room_feature(pos, column)) * RUNS +
           run_feature(pos, column);
}

static inline int bias_row(const Position *pos) {
    return BIAS_ROWS + position_mover(pos) * PHASES + phase_feature(pos);
}

/* The file is NETWORKS_HEADER and then each network's weights, with the low byte first. */
#define NETWORKS_HEADER "Fourfold networks 1\n"
typedef enum { LONG_LINES, SHORT_LINES, NETWORKS } NetworkKind;

NetworkKind network_kind(Geometry geometry);

/* From the file that is built in. */
void network_load(Network *network, NetworkKind kind);

#endif
