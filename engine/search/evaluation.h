/* A board that keeps count of the discs in every line, and judges a position by them. */
#ifndef SEARCH_EVALUATION_H
#define SEARCH_EVALUATION_H

#include "rules/geometry.h"

enum { MAX_ESTIMATE = 10000, MAX_LINES = 4 * MAX_CELLS };

/* Cells are numbered column by column. Sides are 0 for the first player and 1 for the second. */
typedef struct {
    Geometry geometry;
    int ply;
    uint8_t heights[MAX_SIDE];
    uint8_t threats[2][MAX_CELLS]; /* how many lines lack only this cell */
    int open_lines;                /* their worth to the first player, less that to the second */
    struct {
        uint8_t discs[2];
        uint16_t empty_cell_sum; /* names the last empty cell, once there is only one */
    } lines[MAX_LINES];
    struct {
        int count;
        uint16_t lines[4 * MAX_CONNECT];
    } through[MAX_CELLS];
} Tally;

void tally_init(Tally *tally, const Board *board);
void tally_play(Tally *tally, int column);
void tally_undo(Tally *tally, int column);

/* A bit for each column that has room. */
uint32_t tally_open_columns(const Tally *tally);

/* A bit for each column in which `side` could complete a line now. */
uint32_t tally_winning_columns(const Tally *tally, int side);

/* In centipawns for the side to move, within MAX_ESTIMATE. */
int tally_evaluate(const Tally *tally);

#endif
