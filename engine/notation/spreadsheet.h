/* What spreadsheets and data frames do to a cell, above all when they take a game for a number. */
#ifndef NOTATION_SPREADSHEET_H
#define NOTATION_SPREADSHEET_H

#include "notation/dialect.h"

/* Whether the text starts with an error such as #N/A. */
bool spreadsheet_is_error(const char *text);

/* Restores the position in place, or names the loss. */
bool spreadsheet_restore(char *text, const TextDialect *dialect, Error *error);

#endif
