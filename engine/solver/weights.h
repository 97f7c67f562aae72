/* What each feature of a move adds to its ordering score. */
#ifndef SOLVER_WEIGHTS_H
#define SOLVER_WEIGHTS_H

#include "game/board.h"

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
    HISTORY, /* these two are no counts, but come from history.h */
    HISTORY_ABOVE,
    FEATURES,
} Feature;

/* A cell is weighed by its distance from the side, up to 3, and from the top. Lower ones count as
 * the fifth or the sixth from the top, by their parity. */
enum { WEIGHED_COLUMNS = 4, WEIGHED_ROWS = 6, WEIGHTS = FEATURES + WEIGHED_COLUMNS * WEIGHED_ROWS };

/* The traits of a node. There is a row of weights for each set of them. */
enum {
    ATTACKING = 1, /* the mover plays to win, and not to hold */
    CLOSING = 2,   /* the mover is the closer */
    SPARING = 4,   /* the deadline is long before the board is full */
    DISTANT = 8,   /* the deadline is far off */
    WEIGHT_ROWS = 16,
};

/* In each row the features' weights, then those of the cells, column by column. */
typedef struct {
    int16_t rows[WEIGHT_ROWS][WEIGHTS];
} Weights;

extern const Weights STANDARD_WEIGHTS, GENERAL_WEIGHTS;

const Weights *weights_for(Geometry geometry);

/* The weights of one node, laid out for the kernel. */
typedef struct {
    _Alignas(64) int16_t cells[MAX_CELLS]; /* by bit */
    int32_t features[FEATURES];
} Ordering;

/* The last two traits come in degrees, each of so many plies, and the weights change evenly. */
enum { SPARING_DEGREES = 4, DISTANT_DEGREES = 7, PLIES_PER_DEGREE = 4 };

typedef struct {
    Ordering of[SPARING_DEGREES][DISTANT_DEGREES][SPARING];
} Orderings;

void weights_spread(const Weights *weights, Geometry geometry, Orderings *orderings);

/* `horizon` plies are left until the deadline, and `spare` cells are empty then. */
static inline const Ordering *ordering_for(const Orderings *orderings, unsigned spare,
                                           unsigned horizon, bool closing, bool attacking) {
    unsigned sparing = spare / PLIES_PER_DEGREE, distant = (horizon - 3) / PLIES_PER_DEGREE;
    return &orderings->of[sparing < SPARING_DEGREES ? sparing : SPARING_DEGREES - 1]
                         [distant < DISTANT_DEGREES ? distant : DISTANT_DEGREES - 1]
                         [closing * CLOSING + attacking * ATTACKING];
}

#endif
