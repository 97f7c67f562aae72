/* One line of a board as programs print it: a row of cells, a border, or the columns' names. */
#ifndef NOTATION_GRID_LINE_H
#define NOTATION_GRID_LINE_H

#include <stddef.h>

#include "game/board.h"

/* A cell is kept as one character for each family of symbols. These mean that it is empty. */
#define EMPTY_MARKS "-._0wk"
enum { STRAY_MARK = '?' };

typedef struct {
    int label;
    int width;      /* all its cells, strays too */
    int strays;     /* cells that are no known symbol */
    int numbers;    /* cells that are 0, 1, 2 or -1 */
    bool has_label; /* the row's number stands before it */
    bool is_framed; /* between bars, where a blank is an empty cell */
    char marks[MAX_CELLS + 1];
} GridRow;

/* `width` is the board's, which tells a row's number from a cell. */
GridRow grid_row_split(const char *text, size_t length, int width);

/* How many columns the line names, as "1 2 3", "| 0 | 1 | 2 | 3 |" and "ABC" do; or 0. */
int grid_line_count_names(const char *line);

/* Whether it is a rule such as "+---+---+". */
bool grid_line_is_border(const char *line);

#endif
