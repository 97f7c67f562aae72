/* Where a diagram starts and ends among lines. It has as many rows as the board, so it ends without
 * a look at what follows. */
#ifndef IMPORT_DIAGRAM_H
#define IMPORT_DIAGRAM_H

#include "base/line_reader.h"
#include "import/grid.h"

/* What may still follow of the last diagram. All zero is nothing. */
typedef struct {
    bool is_open, has_names, is_apart;
    char gap; /* between its cells: a space, a comma or 0 */
    Board board;
} DiagramTail;

/* Whether the line could be a top row, and is no game. */
bool diagram_starts(const char *line, const TextDialect *dialect);

/* For a line that names the columns: how many lines below it a diagram starts, or 0. */
int diagram_distance(LineReader *lines, const TextDialect *dialect);

/* Reads the diagram whose top row is the reader's line. */
bool diagram_read(LineReader *lines, const TextDialect *dialect, Imported *position,
                  DiagramTail *tail, Error *error);

/* Whether the line still belongs to the last diagram: the columns' names, the notes of the game's
 * `scores`, or what an engine's `d` adds. Each line in turn must be shown to it. */
bool diagram_is_tail(DiagramTail *tail, const char *line);

#endif
