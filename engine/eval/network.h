/* A small neural network that corrects the evaluation. Every column is judged alone, by the same
 * weights, and the verdicts are summed. So it serves any board, and mirror images alike. */
#ifndef EVAL_NETWORK_H
#define EVAL_NETWORK_H

#include "eval/features.h"

enum { UNITS = 16, HEIGHT_CLASSES = 5, CENTIPAWNS_OF_LOG_ODDS = 100 };

/* A network is nothing but rows of weights. This is where each group starts. */
enum {
    TOP_ROWS = 0,                    /* by mover and top */
    CELL_ROWS = TOP_ROWS + 2 * TOPS, /* by height, whose timely cell it is, side and prospect */
    HEAD_ROWS = CELL_ROWS + HEIGHT_CLASSES * 2 * 2 * PROSPECTS, /* by mover, as below */
};

/* The hidden layer has a row for each sum over the columns, and then these. */
enum { BIAS_ROW = UNITS, ESTIMATE_ROW, OUTPUT_ROW, ROWS_OF_HEAD };

enum { NETWORK_ROWS = HEAD_ROWS + 2 * ROWS_OF_HEAD };

typedef struct {
    _Alignas(64) float rows[NETWORK_ROWS][UNITS];
} Network;

/* For lines of up to four, and for longer ones. */
extern const Network FITTED_NETWORKS[2];

typedef struct {
    float columns[MAX_SIDE][UNITS];
    float inputs[OUTPUT_ROW]; /* of the hidden layer */
    float hidden[UNITS];
} Activations;

static inline int top_row(const Features *features, OpenColumn column) {
    return TOP_ROWS + features->mover * TOPS + column.top;
}

/* `height` counts from the column's playable cell. */
static inline int cell_row(const Features *features, OpenColumn column, int height, Side side) {
    int height_class = height < HEIGHT_CLASSES ? height : HEIGHT_CLASSES - 1;
    int timely_for = (column.empty_cells - height) & 1;
    return CELL_ROWS + ((height_class * 2 + timely_for) * 2 + side) * PROSPECTS +
           features->prospects[side][column.first_cell + height];
}

static inline int head_row(const Features *features) {
    return HEAD_ROWS + features->mover * ROWS_OF_HEAD;
}

/* The log-odds that the side to move wins. */
float network_run(const Network *network, const Features *features, Activations *activations);

#endif
