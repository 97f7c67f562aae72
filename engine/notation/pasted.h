/* One position, in any form that people paste: moves as in movetext.h, also as a list in brackets
 * or in a web solver's address; "startpos"; a FEN; or Kaggle's board. */
#ifndef NOTATION_PASTED_H
#define NOTATION_PASTED_H

#include "base/error.h"
#include "game/game.h"

typedef struct {
    Geometry geometry;
    bool zero_based;             /* columns count from 0 */
    const char *zero_based_flag; /* what to suggest for a column 0, if the program has a flag */
} PasteDialect;

bool pasted_parse(Game *game, const char *text, PasteDialect dialect, Error *error);

#endif
