/* The third step: from a text that is all position to the position. It may be moves as in
 * movetext.h, also in brackets or in an address; "startpos" or a FEN, with any moves after it; or
 * cells as in grid.h. */
#ifndef IMPORT_POSITION_TEXT_H
#define IMPORT_POSITION_TEXT_H

#include "import/grid.h"

/* Moves are played from `start`, or from the empty board if that is NULL. The text may have up to
 * MAX_LINE_LENGTH bytes. */
bool position_text_parse(Imported *position, const char *text, const Board *start,
                         const TextDialect *dialect, Error *error);

#endif
