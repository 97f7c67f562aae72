/* Moves that a spreadsheet or an array of floats has taken for numbers. */
#ifndef IMPORT_SPREADSHEET_H
#define IMPORT_SPREADSHEET_H

#include "import/dialect.h"

/* Whether the text starts with an error such as #N/A. */
bool spreadsheet_is_error(const char *text);

/* Whether the text is a word for a missing value, such as NaN or #N/A. */
bool spreadsheet_is_missing(const char *text);

/* Turns "4453.0" or "[4.0, 5.0]" back into moves, in place, and refuses what has lost any. */
bool spreadsheet_restore(char *text, bool zero_based, Error *error);

#endif
