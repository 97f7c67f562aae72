/* Positions in JSON: a list of moves or cells, a record with a key such as "moves", and Kaggle's
 * observations and episodes. */
#ifndef NOTATION_JSON_POSITION_H
#define NOTATION_JSON_POSITION_H

#include "notation/dialect.h"

/* If the value holds several positions, the first of them; json_next() gives the others. */
const char *json_position_first(const char *value, Geometry geometry);

/* Reads a value that is one position. `text` has room for a line, and gets the position as it is
 * written, or nothing if that is no use. `first_disc` is as in plain_parse(). */
bool json_position_parse(Game *game, const char *value, TextDialect dialect, char *text,
                         char *first_disc, Error *error);

/* Kaggle's `mark` is the player to move, 1 or 2. */
bool json_position_check_mark(const Board *board, const char *mark, Error *error);

#endif
