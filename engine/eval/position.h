/* The lookahead's board, of any size, which keeps count of the discs in every line.
 *
 * Zugzwang does not care who moved first, but who will move last. So the sides are the closer, who
 * would place the last disc of a full board, and the chaser. When all other columns fill first, the
 * closer gets a column's top cell and every second one below it, and the chaser gets the rest.
 * Those are each side's timely cells, whatever the width and height. */
#ifndef EVAL_POSITION_H
#define EVAL_POSITION_H

#include "game/geometry.h"

/* A bit for each cell, column by column from the bottom, with a spare bit above each column. */
typedef unsigned __int128 Cells;

typedef enum { CHASER, CLOSER } Side;

typedef enum { SHAPE_UPRIGHT, SHAPE_LOW, SHAPE_MIDDLE, SHAPE_HIGH, SHAPES } Shape;

/* Four bits each, from the low end: the chaser's discs, the closer's discs, the empty cells that
 * are timely for the closer, and the shape. */
typedef uint16_t LineState;

enum { MAX_LINES = 4 * MAX_CELLS, LINE_STATES = SHAPES << 12 };

static inline LineState line_state(Shape shape, int closers_gaps, int closers, int chasers) {
    return shape << 12 | closers_gaps << 8 | closers << 4 | chasers;
}

/* A centipawn is a hundredth of the log-odds of winning. */
enum { WORTH_OF_CENTIPAWN = 8 };

/* To the closer, on an empty and on a full board. */
typedef struct {
    int16_t early, late;
} Worth;

/* The part of a tally that a move back restores by copying. */
typedef struct {
    Cells filled, closers_discs;
    Cells threats[2]; /* the empty cells that would complete a line, by side */
    int early, late;  /* the worth of all lines */
    int ply;
} Stand;

typedef struct {
    Geometry geometry;
    Cells bottom, board;
    Stand now;
    int line_count;
    LineState states[MAX_LINES];
    Cells cells_of[MAX_LINES];
    struct {
        uint8_t column, row, count;
        uint16_t lines[4 * MAX_CONNECT];
    } cells[MAX_CELLS];
    Worth worths[LINE_STATES];
} Tally;

/* `worths` must be filled in first. */
void tally_init(Tally *tally, const Board *board);

void tally_play(Tally *tally, int cell);
void tally_undo(Tally *tally, int cell, const Stand *before);

/* The centipawns that a move would add to the lines of the side that makes it. */
int tally_gain(const Tally *tally, int cell);

static inline int lowest_cell(Cells cells) {
    uint64_t low = (uint64_t)cells;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline Cells tally_column(const Tally *tally, int column) {
    int height = tally->geometry.height;
    return (((Cells)1 << height) - 1) << column * (height + 1);
}

static inline int tally_empty_cells(const Tally *tally) {
    return geometry_cells(tally->geometry) - tally->now.ply;
}

static inline Side tally_mover(const Tally *tally) { return (Side)(tally_empty_cells(tally) & 1); }

static inline Side tally_timely_for(const Tally *tally, int cell) {
    return (Side)((tally->geometry.height - tally->cells[cell].row) & 1);
}

static inline Cells tally_playable(const Tally *tally) {
    return (tally->now.filled + tally->bottom) & tally->board;
}

/* No two positions share a key, and none has the key 0. */
static inline Cells tally_key(const Tally *tally) {
    return tally->now.filled + tally->bottom + tally->now.closers_discs;
}

/* Blends a worth by how full the board is, into centipawns for the side to move. */
static inline int tally_blend(const Tally *tally, int early, int late) {
    int worth = (early * tally_empty_cells(tally) + late * tally->now.ply) /
                (geometry_cells(tally->geometry) * WORTH_OF_CENTIPAWN);
    return tally_mover(tally) == CLOSER ? worth : -worth;
}

#endif
