/* The alpha-beta's board, of any size. It keeps count of the open lines through every cell.
 *
 * Zugzwang does not care who moved first, but who will move last. So the sides are the closer, who
 * would place the last disc of a full board, and the chaser. When all other columns fill first, the
 * closer gets a column's top cell and every second one below it, and the chaser gets the rest.
 * Those are each side's timely cells, whatever the width and height. */
#ifndef EVAL_POSITION_H
#define EVAL_POSITION_H

#include "game/geometry.h"

/* A bit for each cell, column by column from the bottom, with a spare bit above each column. */
typedef unsigned __int128 CellSet;

typedef enum { CHASER, CLOSER } Side;

/* The sum, for one side, of the open lines through a cell that are not upright. A pair lacks two
 * discs, and is lopsided if just one of its gaps is playable. A field that overflows, as it takes
 * eight pairs to do, costs an estimate its accuracy and nothing else. */
typedef uint16_t Count;
enum {
    BARE_LINE = 1,   /* has no disc */
    FAINT_LINE = 2,  /* lacks four or more */
    SINGLE_LINE = 5, /* lacks three */
    LEVEL_PAIR = 1 << 6,
    LOPSIDED_PAIR = 1 << 9,
    THREAT_LINE = 1 << 12,
};

/* A line's state is its discs of each side, and in bit 0 whether its playable gaps are odd. */
enum { CHASERS_DISC = 2, CLOSERS_DISC = CHASERS_DISC * (MAX_CONNECT + 1) };
enum { LINE_STATES = CLOSERS_DISC * (MAX_CONNECT + 1), MAX_LINES = 240 };

/* A track is a whole row or diagonal, with two bits for each column: 0 for an empty cell, 1 + Side
 * for a disc, and 3 off the board. It starts REACH columns left of the board. */
typedef enum { LEVEL, RISING, FALLING, SLOPES } Slope;
enum { REACH = 3, DIAGONALS = 22 /* on 16x7 and on 7x16 */, TRACKS = MAX_SIDE + 2 * DIAGONALS };

typedef struct {
    uint8_t first_cell, step;
    uint16_t columns;
} Line;

/* What all positions of a board share. Its lines are those that are not upright. */
typedef struct {
    Geometry geometry;
    CellSet bottom, board;
    Line lines[MAX_LINES];
    CellSet cells_of[MAX_LINES];
    struct {
        uint8_t column, row, count, lines[3 * MAX_CONNECT];
    } cells[MAX_CELLS];
    uint32_t counts_of[LINE_STATES]; /* what a line adds to each of its cells */
} LineMap;

/* A move is made on a copy, and so needs no undoing. */
typedef struct {
    const LineMap *layout;
    int empty_cells;
    MoveSet changed; /* the columns that moves have affected since the network last looked */
    CellSet filled, closers_discs;
    CellSet threats[2];      /* the empty cells that would complete a line, by side */
    uint8_t rooms[MAX_SIDE]; /* the empty cells of each column */
    int8_t runs[MAX_SIDE];   /* the like discs on top of each; negative for the chaser's */
    uint8_t states[MAX_LINES];
    uint64_t tracks[TRACKS];
    uint32_t counts[MAX_CELLS]; /* the chaser's Count, and above it the closer's */
} Position;

void layout_init(LineMap *layout, Geometry geometry);

void position_init(Position *pos, const LineMap *layout, const Board *board);

/* `cell` must be playable. */
void position_play(Position *child, const Position *parent, int cell);

/* The playable cells with which the side to move would threaten to win at once. */
CellSet position_forcing_moves(const Position *pos, CellSet cells);

static inline int lowest_cell(CellSet cells) {
    uint64_t low = (uint64_t)cells;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(cells >> 64));
}

static inline bool is_single(CellSet cells) { return !(cells & (cells - 1)); }

static inline Side position_mover(const Position *pos) { return (Side)(pos->empty_cells & 1); }

static inline CellSet position_playable(const Position *pos) {
    return (pos->filled + pos->layout->bottom) & pos->layout->board;
}

/* Those of `playable` that do not lose at once. If all do, one stands for them: a block, if there
 * is one. */
static inline CellSet position_sensible_moves(const Position *pos, CellSet playable) {
    CellSet against = pos->threats[!position_mover(pos)];
    CellSet moves = playable & against ? playable & against : playable;
    CellSet safe = moves & ~(against >> 1);
    return safe && !(playable & against) ? safe : moves & -moves;
}

static inline Move position_move(const Position *pos, int cell) {
    return pos->layout->cells[cell].column;
}

/* Where a disc would land; the spare bit of a full column. */
static inline int position_cell(const Position *pos, Move move) {
    int height = pos->layout->geometry.height;
    return move * (height + 1) + height - pos->rooms[move];
}

static inline int position_track(const Position *pos, Slope slope, int column, int row) {
    if (slope == LEVEL) return row;
    if (slope == FALLING) return MAX_SIDE + row + column;
    return MAX_SIDE + DIAGONALS + row + pos->layout->geometry.width - 1 - column;
}

static inline Count position_count(const Position *pos, int cell, Side side) {
    return (Count)(pos->counts[cell] >> 16 * side);
}

/* No two positions share a key, and none has the key 0. */
static inline CellSet position_key(const Position *pos) {
    return pos->filled + pos->layout->bottom + pos->closers_discs;
}

static inline CellSet position_key_after(const Position *pos, int cell) {
    return position_key(pos) + ((CellSet)1 << (cell + position_mover(pos)));
}

#endif
