/* What the network sees of a position: each column's top, and what each side may hope for from each
 * empty cell. Nothing in it depends on the size of the board. */
#ifndef EVAL_FEATURES_H
#define EVAL_FEATURES_H

#include "eval/position.h"

/* A side's prospect in a cell is the best of these that applies, and comes from the open lines
 * through it that are not upright. A pair lacks two discs, and a single three. */
enum {
    NO_PROSPECT,
    FAINT_PROSPECT,    /* a line that lacks more */
    SINGLES_PROSPECTS, /* one to four singles */
    PAIRS_PROSPECTS =
        SINGLES_PROSPECTS + 4, /* up to two pairs with a playable gap, and two without */
    THREAT_PROSPECT = PAIRS_PROSPECTS + 3 * 3 - 1,
    PROSPECTS,
};

/* A column's top is its empty cells, and the side and length of the upright line that ends there.
 */
enum { ROOM_CLASSES = 8, RUN_CLASSES = 1 + 2 * 3, TOPS = ROOM_CLASSES * RUN_CLASSES };

typedef struct {
    uint8_t top, first_cell, empty_cells;
} OpenColumn;

typedef struct {
    Side mover;
    int estimate; /* by the evaluation, for the side to move */
    int column_count;
    OpenColumn columns[MAX_SIDE];
    uint8_t prospects[2][MAX_CELLS]; /* by side and cell */
} Features;

typedef struct {
    uint16_t line;
    uint8_t first_cell, step;
} LineSpan;

/* The lines worth looking at in a position and all that follow from it. */
typedef struct {
    int count;
    LineSpan lines[MAX_LINES];
    uint8_t kind_of[1 << 8]; /* by the discs of a line's state */
} LiveLines;

void live_lines_init(LiveLines *live, const Position *pos);

void features_extract(const LiveLines *live, const Position *pos, int estimate, Features *features);

#endif
