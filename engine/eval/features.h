/* What the network sees: what each side may hope for from each empty cell, the discs around it,
 * each column's top, and how full the board is. Each is a number that picks a row of weights, on a
 * board of any size. */
#ifndef EVAL_FEATURES_H
#define EVAL_FEATURES_H

#include <stdlib.h>

#include "eval/position.h"

/* A side's prospect in a cell is a threat, or else up to two pairs of each kind and a grade for its
 * lesser lines. */
enum { GRADES = 6, THREAT_PROSPECT = 3 * 3 * GRADES, PROSPECTS };

enum {
    HEIGHTS = 3,      /* of a cell: playable, next, or higher */
    ROOMS = 10,       /* a column's empty cells; more than these keep only their parity */
    RUNS = 1 + 2 * 3, /* whose upright line a column's top is, and the discs that it lacks */
    EDGES = 5,        /* a column's distance from the nearer side */
    PHASES = MAX_CELLS / 8,
};

/* A cell's window is its part of a track: itself, and REACH cells on each side. Windows that differ
 * only in cells that no longer matter have the same pattern. */
enum { WINDOWS = 1 << 2 * (2 * REACH + 1), MIDDLE_OF_WINDOW = 3 << 2 * REACH, PATTERNS = 832 };

typedef struct {
    uint8_t prospects[THREAT_LINE + 1]; /* by Count; the last stands for all that are higher */
    uint16_t patterns[SLOPES][WINDOWS];
} FeatureTables;

void feature_tables_init(FeatureTables *tables);

static inline int at_most(int value, int most) { return value < most ? value : most; }

static inline int prospect_of(const FeatureTables *tables, Count count) {
    return tables->prospects[at_most(count, THREAT_LINE)];
}

/* The track's cell in this column must be empty. */
static inline int pattern_of(const FeatureTables *tables, Slope slope, uint64_t track,
                             Move column) {
    return tables->patterns[slope][track >> 2 * column & (WINDOWS - 1)];
}

/* The side for which the cell at this height above the playable one is timely. */
static inline int timely_side(int height, int room) { return (room - height) & 1; }

/* The column must not be full. */
static inline int room_feature(const Position *pos, Move column) {
    return at_most(pos->rooms[column] - 1, ROOMS - 1 - (pos->rooms[column] & 1));
}

static inline int run_feature(const Position *pos, Move column) {
    int run = (int)pos->runs[column], gaps = pos->layout->geometry.connect - abs(run);
    return ((run != 0) & (gaps <= pos->rooms[column])) * (3 * (run > 0) + at_most(gaps, 3));
}

static inline int edge_feature(const Position *pos, Move column) {
    return at_most(at_most(column, pos->layout->geometry.width - 1 - column), EDGES - 1);
}

static inline int phase_feature(const Position *pos) { return pos->empty_cells / 8; }

#endif
