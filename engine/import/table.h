/* CSV as in RFC 4180, also with semicolons or tabs, and Markdown's tables. */
#ifndef IMPORT_TABLE_H
#define IMPORT_TABLE_H

#include "base/line_reader.h"
#include "import/record.h"

typedef struct {
    int columns; /* 0 until a header has come */
    char delimiter;
    bool needs_delimiter; /* a line without one is read as if there were no header */
    Fields record;
    char names[MAX_LINE_LENGTH + 1];
    char values[3 * MAX_LINE_LENGTH + 8]; /* of a row, and of the objects in its cells */
} Table;

/* Copies the reader's line to `row`, and if it `may_span`, the lines that a quoted cell runs over.
 */
bool table_take_row(const Table *table, LineReader *lines, bool may_span, char *row, Error *error);

typedef enum { HEADER_NONE, HEADER_WITHOUT_POSITION, HEADER_WITH_POSITION } HeaderKind;

HeaderKind table_header_kind(const char *row, const TextDialect *dialect);
void table_set_header(Table *table, const char *row, const TextDialect *dialect);

/* Whether the row has the header's form. */
bool table_has_row(const Table *table, const char *row);

bool table_read_row(Table *table, const char *row, const TextDialect *dialect, Imported *position,
                    Error *error);

#endif
