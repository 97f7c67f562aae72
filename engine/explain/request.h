/* What is asked of an explanation or a puzzle, and what comes back. */
#ifndef EXPLAIN_REQUEST_H
#define EXPLAIN_REQUEST_H

#include "game/game.h"

enum { MAX_REASONS = 8, MAX_NAME_LENGTH = 24, MAX_PUZZLE_LENGTH = 12 };

typedef struct {
    int column, row;
} Cell;

/* For printf: "d1". */
#define CELL_FORMAT "%c%d"
#define CELL_NAME(cell) 'a' + (cell).column, (cell).row + 1

typedef struct {
    Cell at[MAX_CELLS];
    int count;
} Cells;

typedef struct {
    Move moves[MAX_CELLS];
    int length;
} Variation;

/* protocol.md lists the kinds, and what the cells and the variation of each are. */
typedef struct {
    const char *kind;
    Cells cells;
    Variation variation;
    char text[512];
} Reason;

typedef struct {
    Move move;            /* NO_MOVE asks for the best one, which then takes its place */
    const char *names[2]; /* what the sentences call the first and the second player */

    Reason reasons[MAX_REASONS]; /* the weightiest first */
    int count;
} Explanation;

typedef struct {
    Geometry geometry;
    uint32_t seed;
    int length; /* the side to move wins with this many moves, and no fewer */

    Game game;
    Variation solution; /* best play; no other first move wins at all */
} Puzzle;

#endif
