/* The lines that reasons speak of, and whom a row suits. */
#ifndef EXPLAIN_LINES_H
#define EXPLAIN_LINES_H

#include "request/teaching.h"

static inline bool cell_equals(Cell a, Cell b) { return a.column == b.column && a.row == b.row; }

Cells line_cells(CellLine line);
bool line_includes(CellLine line, Cell cell);
int line_discs(const Board *board, Player player, CellLine line);

/* The longest row of like discs through this one. */
Cells line_through(const Board *board, Cell cell);

/* A line that a disc of the player completes in this cell. There must be one. */
CellLine line_completed_by(const Board *board, Player player, Cell cell);

/* Lists the lines through the cell that hold no disc of the player's opponent, and counts them. */
enum { MOST_LINES_THROUGH = 4 * MAX_SIDE };
int lines_open_through(const Board *board, Player player, Cell cell,
                       CellLine lines[MOST_LINES_THROUGH]);

/* Who gets a cell of this row if all other columns fill first. On 7x6, the odd rows suit the first
 * player. */
Player row_suits(Geometry geometry, int row);

#endif
