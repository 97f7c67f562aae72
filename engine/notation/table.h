/* A list whose header names its columns: CSV as in RFC 4180, also with semicolons or tabs, and
 * Markdown's tables. */
#ifndef NOTATION_TABLE_H
#define NOTATION_TABLE_H

#include <stddef.h>

#include "base/error.h"

#define ROW_DELIMITERS ",;\t"
#define ROW_GAPS ROW_DELIMITERS " "

/* What a header may call the position, ended by NULL. Of two names, the earlier counts. */
extern const char *const POSITION_NAMES[];

/* All zero is none. */
typedef struct {
    int cells;
    int position;   /* the index of the cell that holds it */
    int mark;       /* the same for Kaggle's mark, or -1 */
    char delimiter; /* between the cells */
    bool has_scores;
} Header;

/* Whether the row names a column. If not, `header` stays as it is. */
bool table_read_header(Header *header, const char *row);

/* Whether the row has the header's form. One with a single cell is read as if there were none. */
bool table_has_row(const Header *header, const char *row);

/* Copies the cell without its quotes to `text`, which has room for the row. A missing one is empty.
 */
void table_copy_cell(const Header *header, const char *row, int index, char *text);

/* The same for the position, which must be there. */
bool table_take_position(const Header *header, const char *row, char *text, Error *error);

typedef enum {
    QUOTES_CLOSED,
    QUOTES_OPEN,
    QUOTES_BROKEN /* text follows the closing one */
} Quotes;

/* How a line leaves the quotes of its row, whose earlier lines have left them `before`. */
Quotes table_follow_quotes(const char *line, const char *delimiters, Quotes before);

/* Copies text without its quotes, and without spaces and empty cells at either end. `to` may be
 * `from`. */
void table_copy_bare(char *to, const char *from, size_t length);

#endif
