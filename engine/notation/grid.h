/* A board as programs print it: a diagram, nested lists, or all the cells in one run. The top row
 * comes first. */
#ifndef NOTATION_GRID_H
#define NOTATION_GRID_H

#include "notation/dialect.h"

/* The discs may be 1 and 2 or -1, r and y, or P and p, of which the former started. X and O, and
 * colours, leave that to the counts and to `dialect`, and `first` then gets the one that did: 'X',
 * which is also red, or 'O'. */
bool grid_parse(Board *board, const char *text, const TextDialect *dialect, char *first,
                Error *error);

/* Whether the text starts like a line of the data set connect-4.data: "x,o,b,b,...". */
bool grid_is_data_set(const char *text);

/* Its cells run up each column from a1. x started, and the result may follow. */
bool grid_parse_data_set(Board *board, const char *text, Geometry geometry, Error *error);

#endif
