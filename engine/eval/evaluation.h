/* Judges a position by its open lines, its threats, and the zugzwang that the threats lead to. */
#ifndef EVAL_EVALUATION_H
#define EVAL_EVALUATION_H

#include "eval/position.h"

enum { MAX_ESTIMATE = 10000 };

/* A line that is open to one side counts by side, shape, the discs that it lacks (the last class
 * is for lines without a disc), and whether none, some or all of its gaps are timely. */
enum { MOST_GAPS = 5, GAP_CLASSES = MOST_GAPS + 1, TIMELINESS_CLASSES = 3 };

/* A threat counts by side, by whether it is timely, and by each of these that applies. */
typedef enum {
    THREAT_LIVE,    /* the opponent has no threat below it */
    THREAT_BURIED,  /* the opposite */
    THREAT_STACKED, /* live, and right above another of its side */
    THREAT_PLAYABLE,
    THREAT_ONE_UP,
    THREAT_TWO_UP,
    THREAT_TRAITS,
} ThreatTrait;

/* Where each group of features starts. */
enum {
    LINE_FEATURES = 0,
    THREAT_FEATURES = LINE_FEATURES + 2 * SHAPES * GAP_CLASSES * TIMELINESS_CLASSES,
    ZUGZWANG_FEATURES = THREAT_FEATURES + 2 * 2 * THREAT_TRAITS,
    MOVER_FEATURES = ZUGZWANG_FEATURES + 3 * 3 * 3 * 2,
    EVALUATION_FEATURES = MOVER_FEATURES + 2,
};

typedef struct {
    Worth of[EVALUATION_FEATURES];
} Valuation;

/* For lines of up to four, and for longer ones. */
extern const Valuation FITTED_VALUATIONS[2];

static inline int valuation_index(Geometry geometry) { return geometry.connect > 4; }

/* Sets up a position whose lines are worth what `valuation` says. */
void evaluation_prepare(Position *pos, const Board *board, const Valuation *valuation);

/* For the side to move, within MAX_ESTIMATE. */
int evaluate(const Position *pos, const Valuation *valuation);

/* How often the position has each feature. The evaluation is the sum of their worths. */
void evaluation_count_features(const Position *pos, int counts[EVALUATION_FEATURES]);

#endif
