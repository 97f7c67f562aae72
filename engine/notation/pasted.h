/* One position, in any form that people paste: as in plain.h or json_position.h. Unlike a row of a
 * list, all of the text is the position, and none of it a score. */
#ifndef NOTATION_PASTED_H
#define NOTATION_PASTED_H

#include "notation/dialect.h"

/* `first_disc` is as in plain_parse(). */
bool pasted_parse(Game *game, const char *text, TextDialect dialect, char *first_disc,
                  Error *error);

#endif
