/* Finds where a diagram starts and ends among the lines of a list. grid.h reads its cells. */
#ifndef NOTATION_DIAGRAM_H
#define NOTATION_DIAGRAM_H

#include <stdio.h>

#include "base/line_reader.h"
#include "notation/dialect.h"
#include "notation/fen.h"
#include "notation/grid_line.h"

/* What may still follow of the last diagram. All zero is nothing. */
typedef struct {
    GridRow top;
    char gap;           /* between its cells: a space, a comma or 0 */
    bool is_adjacent;   /* no blank line has come since */
    bool has_names;     /* beneath it */
    char fen[FEN_SIZE]; /* of its position, for the caller to set */
} DiagramTail;

/* Whether the reader's line is a border or the columns' names over a diagram. */
bool diagram_has_heading(LineReader *reader, Geometry geometry);

/* For a line that is neither heading nor tail: whether it may still be the columns' names, as it is
 * one blank line away from a diagram, or above one in symbols that we do not know. */
bool diagram_may_be_names(LineReader *reader, const DiagramTail *tail, Geometry geometry);

/* Whether the reader's line is a top row. Rows that are games are no diagram, unless they make a
 * board, and that sets `is_ambiguous`. */
bool diagram_starts(LineReader *reader, const TextDialect *dialect, bool *is_ambiguous);

/* Copies the rows to `out`, and takes no line after the last. */
void diagram_take(LineReader *reader, Geometry geometry, FILE *out, DiagramTail *tail);

/* Whether the line still belongs to the last diagram: a border, the columns' names, the notes of
 * the game's `scores`, or what an engine's `d` adds. Each line in turn must be shown to it. */
bool diagram_is_tail(DiagramTail *tail, const char *line, Geometry geometry);

#endif
