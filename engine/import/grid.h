/* From cells to a board. Every diagram, array and table of cells ends up in grid_settle(). */
#ifndef IMPORT_GRID_H
#define IMPORT_GRID_H

#include "import/dialect.h"
#include "import/grid_line.h"

/* A position that has been read. */
typedef struct {
    Game game;
    enum { GIVEN_AS_MOVES, GIVEN_AS_FEN, GIVEN_AS_CELLS } form;
    bool latter_started; /* of the two discs that its cells have */
    char first_disc;     /* the same as 'X' or 'O', which is red or not; 0 if they are numbers */
    const char *given;   /* the text that alone reads as it, or NULL */
} Imported;

/* `marks` are all the cells, row by row from the top. The discs' counts, the dialect and a winner
 * tell who started. Failing those, 1, r and P did, while X, O and colours leave it open. */
bool grid_settle(Imported *position, const char *marks, const TextDialect *dialect, Error *error);

/* The same, for a diagram's rows. */
bool grid_settle_rows(Imported *position, const GridRow *rows, int count,
                      const TextDialect *dialect, Error *error);

/* The same, for a diagram, nested lists, or all the cells in one run. */
bool grid_parse(Imported *position, const char *text, const TextDialect *dialect, Error *error);

#endif
