/* One position in any form but JSON objects and PGN: moves as in movetext.h, also as a list in
 * brackets or in an address; "startpos" or a FEN, with any moves after it; or a board as in grid.h.
 */
#ifndef NOTATION_PLAIN_H
#define NOTATION_PLAIN_H

#include "notation/dialect.h"

/* Cuts up `text`. `first_disc` is as in grid_parse(), and otherwise left alone. */
bool plain_parse(Game *game, char *text, TextDialect dialect, char *first_disc, Error *error);

#endif
