/* A row without a header, in which scores may follow the position. Only the row's own form tells a
 * score from a move. */
#ifndef IMPORT_ROW_H
#define IMPORT_ROW_H

#include "import/grid.h"

#define ROW_GAPS " \t,;"

/* Cuts the row down to its position, in place, and reads that unless `position` is NULL. If it
 * `is_lone`, no score is expected, and one that could be a move is refused. */
bool row_read(char *row, bool is_lone, const TextDialect *dialect, Imported *position,
              Error *error);

#endif
