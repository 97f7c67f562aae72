/* What is asked of an explanation or a puzzle, and what comes back. */
#ifndef REQUEST_TEACHING_H
#define REQUEST_TEACHING_H

#include "game/game.h"

enum { MAX_REASONS = 8, MAX_REASON_LINES = MAX_SIDE };
enum { MAX_NAME_LENGTH = 24, MAX_PUZZLE_LENGTH = 12, MAX_PUZZLE_GAMES = 20000 };

typedef struct {
    int column, row;
} Cell;

/* For printf: "d1". */
#define CELL_FORMAT "%c%d"
#define CELL_NAME(cell) 'a' + (cell).column, (cell).row + 1

/* A line of `connect` cells, by its ends. */
typedef struct {
    Cell from, to;
} CellLine;

/* For printf: "b1-e4". */
#define LINE_FORMAT CELL_FORMAT "-" CELL_FORMAT
#define LINE_NAME(line) CELL_NAME((line).from), CELL_NAME((line).to)

typedef struct {
    Cell at[MAX_CELLS];
    int count;
} Cells;

typedef struct {
    Move moves[MAX_CELLS];
    int length;
} Variation;

/* The kind that only names a better move. It never comes first. */
#define REASON_BETTER "better"

/* protocol.md lists the kinds, and what the cells and the variation of each are. */
typedef struct {
    const char *kind;
    Move better; /* the better move that it gives away, or NO_MOVE */
    Cells cells;
    Variation variation;
    CellLine lines[MAX_REASON_LINES];
    int line_count;
    char text[1024];

    /* Only a plan has a goal. Its side is given if it starts after a variation. */
    const char *goal;
    Player side;
    char pairs[MAX_CELLS / 2 * sizeof " a10<a11"];
} Reason;

typedef struct {
    Move move;            /* NO_MOVE asks for the best one, which then takes its place */
    const char *names[2]; /* what the sentences call the first and the second player */
    bool numbers_columns; /* they say "column 4", not "column D" */

    Reason reasons[MAX_REASONS]; /* the weightiest first */
    int count;
} Explanation;

typedef struct {
    Geometry geometry;
    uint32_t seed;
    /* The side to move wins with this many moves, and no fewer. In a defence it is the opponent who
     * does, against the longest of the wrong moves. */
    int length;
    bool is_defence;

    Game game;
    Variation solution; /* best play, or of a defence its first move; no other keeps the result */
} Puzzle;

typedef enum {
    PUZZLE_FOUND,
    PUZZLE_CUT_SHORT,
    PUZZLE_NOT_FOUND, /* in MAX_PUZZLE_GAMES games */
} PuzzleStatus;

#endif
