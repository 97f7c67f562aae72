/* What the guide sees of a position and a question. It means the same on a board of any size, and
 * with or without ceded columns. The prover draws it, since it has the bitboards at hand. */
#ifndef EVAL_SKETCH_H
#define EVAL_SKETCH_H

#include "game/board.h"

/* Each side has a bit in each plane for each empty cell. It says that the cell lies in a line that
 * is still open to that side and is not upright. A line is timely if each of its gaps is playable
 * or on that side's rows. */
enum {
    IN_THREAT,      /* The line lacks only this cell. Then only the next plane is set as well: */
    IN_PAIR,        /* with IN_THREAT, that it needs no standing claim; else, it lacks two. */
    IN_PAIRS,       /* There are such lines in two directions. */
    IN_TIMELY_PAIR, /* One of them is timely. */
    IN_READY_PAIR,  /* One of them has a playable gap. */
    IN_SINGLE,      /* It lacks three. */
    IN_MORE,        /* With IN_SINGLE, such lines in two directions; else, it lacks four or more. */
    IN_TIMELY_LINE, /* It lacks three or more, and is timely. */
    PLANES,
};

enum {
    GUIDE_ROOMS = 12, /* a column's empty cells; more than these keep only their parity */
    GUIDE_EDGES = 5,  /* a column's distance from the nearer side */
    GUIDE_RUNS = 8,   /* the gaps of the upright line on its top, up to 3, plus 4 if it is ours */
};

/* The facts that hold for the whole board, and where the rows of each start. */
enum { FACTS = 5 };
enum {
    HORIZON_FACTS = 0,                /* plies to the deadline, in twos */
    SPARE_FACTS = HORIZON_FACTS + 48, /* cells that are empty then, in twos */
    CEDED_FACTS = SPARE_FACTS + 24,   /* nothing is ceded; something is; and the claims count */
    WIDTH_FACTS = CEDED_FACTS + 3,    /* the columns in play */
    LENGTH_FACTS = WIDTH_FACTS + MAX_SIDE + 1, /* of a line: 3, 4, 5 or more */
    FACT_ROWS = LENGTH_FACTS + 4,
};

/* Each kind of question has its own head. Its number adds 1 if the mover is the closer, 2 if it
 * plays to win, and 4 or 8 if the deadline comes shortly or long before the board is full. */
enum { HEADS = 12 };

typedef struct {
    uint8_t playable_bit, room, edge, run;
} ColumnSketch;

typedef struct {
    _Alignas(32) uint64_t planes[PLANES][2][2]; /* the chaser's and the closer's, low word first */
    ColumnSketch columns[MAX_SIDE];             /* those with room */
    uint8_t column_count, head, facts[FACTS];
} Sketch;

#endif
