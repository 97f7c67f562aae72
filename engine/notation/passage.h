/* Gathers the lines of a position that takes several. Each function starts from the reader's
 * current line, and takes no line that belongs to the next position. */
#ifndef NOTATION_PASSAGE_H
#define NOTATION_PASSAGE_H

#include <stdio.h>

#include "base/line_reader.h"

enum { MAX_JSON_MIB = 16 };

/* Whether the line opens a list or an object: "{", "[" or "array([". */
bool passage_opens_brackets(const char *line);

/* Takes lines of any length until they are closed. A fault ends the passage early. */
ReadStatus passage_take_brackets(LineReader *reader, FILE *out, Error *error);

/* Takes lines until the quotes of a row of CSV are closed. */
ReadStatus passage_take_quotes(LineReader *reader, const char *delimiters, FILE *out, Error *error);

/* Whether they are closed within the lines that have arrived. */
bool passage_closes_quotes(LineReader *reader, const char *delimiters);

#endif
