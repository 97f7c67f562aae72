/* Finds the position among the cells, scores and comments of one row of a list. */
#ifndef NOTATION_ROW_H
#define NOTATION_ROW_H

#include <stddef.h>

#include "base/error.h"
#include "game/board.h"

#define ROW_DELIMITERS ",;\t"
#define ROW_GAPS ROW_DELIMITERS " "

/* What the earlier rows of the file have shown. All zero is nothing. */
typedef struct {
    int cells;      /* in the header; 0 without one */
    int position;   /* the index of the cell that holds it */
    char delimiter; /* between the cells */
    bool has_scores, last_had_score;
} RowLayout;

/* Takes the row as the header if it names a column. */
bool row_read_header(RowLayout *layout, const char *row);

/* Copies the position to `text`, which has room for the row. Cuts a comment off `row`. */
bool row_take_position(RowLayout *layout, char *row, Geometry geometry, char *text, Error *error);

/* Copies text without its quotes, and without spaces and empty cells at either end. */
void row_copy_bare(char *to, const char *from, size_t length);

#endif
