/* One line of a board as programs print it: a row of cells, a border, or the columns' names. */
#ifndef IMPORT_GRID_LINE_H
#define IMPORT_GRID_LINE_H

#include <string.h>

#include "game/board.h"

/* A cell is kept as one character for each family of symbols. The discs are 1, 2, m for -1,
 * X, O, r, y, P, p, and R, Y and B for colours. These mean that it is empty. */
#define EMPTY_MARKS "-._0bwk"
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

static inline GridRow grid_row_of(const char *line, int width) {
    return grid_row_split(line, strlen(line), width);
}

/* Whether the line names the columns, as "1 2 3 4", "| 0 | 1 | 2 | 3 |" and "ABCD" do. */
bool grid_line_is_names(const char *line, int width);

/* Whether it is a rule such as "+---+---+". Just `width` dashes are a row of empty cells. */
bool grid_line_is_border(const char *line, int width);

#endif
