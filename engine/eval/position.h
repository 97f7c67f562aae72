/* The alpha-beta's board, of any size, which keeps count of the discs in every line.
 *
 * Zugzwang does not care who moved first, but who will move last. So the sides are the closer, who
 * would place the last disc of a full board, and the chaser. When all other columns fill first, the
 * closer gets a column's top cell and every second one below it, and the chaser gets the rest.
 * Those are each side's timely cells, whatever the width and height. */
#ifndef EVAL_POSITION_H
#define EVAL_POSITION_H

#include "game/geometry.h"

/* A bit for each cell, column by column from the bottom, with a spare bit above each column. */
typedef unsigned __int128 Bitboard;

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

/* The part of a position that a move back restores by copying. */
typedef struct {
    Bitboard filled, closers_discs;
    Bitboard threats[2]; /* the empty cells that would complete a line, by side */
    int early, late;     /* the worth of all lines */
    int ply;
} State;

typedef struct {
    Geometry geometry;
    Bitboard bottom, board;
    State now;
    int line_count;
    LineState states[MAX_LINES];
    Bitboard cells_of[MAX_LINES];
    struct {
        uint8_t column, row, count;
        uint16_t lines[4 * MAX_CONNECT];
    } cells[MAX_CELLS];
    Worth worths[LINE_STATES];
} Position;

/* `worths` must be filled in first. */
void position_init(Position *pos, const Board *board);

void position_play(Position *pos, int cell);
void position_undo(Position *pos, int cell, const State *before);

/* The centipawns that a move would add to the lines of the side that makes it. */
int position_gain(const Position *pos, int cell);

static inline int lowest_cell(Bitboard cells) {
    uint64_t low = (uint64_t)cells;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline Bitboard position_column(const Position *pos, int column) {
    int height = pos->geometry.height;
    return (((Bitboard)1 << height) - 1) << column * (height + 1);
}

static inline int position_empty_cells(const Position *pos) {
    return geometry_cells(pos->geometry) - pos->now.ply;
}

static inline Side position_mover(const Position *pos) {
    return (Side)(position_empty_cells(pos) & 1);
}

static inline Side position_timely_for(const Position *pos, int cell) {
    return (Side)((pos->geometry.height - pos->cells[cell].row) & 1);
}

static inline Bitboard position_playable(const Position *pos) {
    return (pos->now.filled + pos->bottom) & pos->board;
}

/* No two positions share a key, and none has the key 0. */
static inline Bitboard position_key(const Position *pos) {
    return pos->now.filled + pos->bottom + pos->now.closers_discs;
}

/* Blends a worth by how full the board is, into centipawns for the side to move. */
static inline int position_blend(const Position *pos, int early, int late) {
    int worth = (early * position_empty_cells(pos) + late * pos->now.ply) /
                (geometry_cells(pos->geometry) * WORTH_OF_CENTIPAWN);
    return position_mover(pos) == CLOSER ? worth : -worth;
}

#endif
