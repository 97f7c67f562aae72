/* What each feature of a move adds to its promise. */
#ifndef SOLVER_WEIGHTS_H
#define SOLVER_WEIGHTS_H

#include <stdint.h>

/* Each is a count; ordering.h defines them. */
typedef enum {
    THREATS,
    THREATS_PLAYABLE,
    THREATS_ONE_UP,
    THREATS_TWO_UP,
    THREATS_STACKED,
    THREATS_LOWEST,
    THREATS_TIMELY,
    THREATS_ABOVE_MOVE,
    THREAT_RIGHT_ABOVE_MOVE,
    THREAT_TWO_ABOVE_BLOCK,
    BLOCK_MAKES_THREAT,
    BLOCK_OFFERS_THREAT,
    REPLIES,
    SAME_COLUMN,
    UPRIGHT_PAIR_CAPPED,
    OWN_LINES,
    OWN_LINES_BEGUN,
    OWN_LINES_HALF_DONE,
    OWN_LINES_TIMELY,
    OTHER_LINES,
    OTHER_LINES_BEGUN,
    OTHER_LINES_HALF_DONE,
    OTHER_LINES_TIMELY,
    OTHER_LINES_OFFERED,
    FEATURES,
} Feature;

enum { WEIGHED_CELLS = 24, WEIGHED_PLIES = 42, EARLY_PLY = 10, LATE_PLY = 34 };

/* The features' weights, then those of the cells up to the centre column, column by column. */
typedef int16_t WeightRow[FEATURES + WEIGHED_CELLS];

/* By stage (EARLY_PLY, LATE_PLY), by side, and by whether it plays to win or to hold. */
typedef struct {
    WeightRow rows[2][2][2];
} Weights;

extern const Weights FITTED_WEIGHTS;

/* The weights of one ply and aim, laid out for the kernel. */
typedef struct {
    _Alignas(64) int16_t cells[64]; /* by bit */
    int32_t features[FEATURES];
} Ordering;

/* Between the two stages each weight changes evenly from ply to ply. */
void weights_spread(const Weights *weights, Ordering orderings[WEIGHED_PLIES][2]);

#endif
