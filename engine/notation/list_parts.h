/* What position_list.c shares with list_row.c, which reads the positions that are a row. */
#ifndef NOTATION_LIST_PARTS_H
#define NOTATION_LIST_PARTS_H

#include "notation/position_list.h"

enum { SHOWN_OF_REFUSED_LINE = 40 };

/* What the reader of a form returns for lines that hold no position. */
#define NO_POSITION READ_END

static inline ReadStatus verdict(bool is_read) { return is_read ? READ_OK : READ_REFUSED; }

/* Sets the text of a position that took several lines so that it reads back, or after an error to
 * the name of its form. Returns `status`. */
ReadStatus list_name_position(PositionList *list, const Game *game, ReadStatus status,
                              const char *form);

/* Takes the quotes out of the text, or names the position if that would not read back. */
ReadStatus list_tidy_text(PositionList *list, const Game *game, bool is_read, const char *form);

/* A stream into `list->passage`. Closing it returns `status`, unless memory ran out. */
FILE *list_open_passage(PositionList *list, Error *error);
ReadStatus list_close_passage(FILE *out, ReadStatus status, Error *error);

/* Whether such a line is among the next few, so that the current one is a title or a comment. */
bool list_comes_soon(PositionList *list, bool (*is_wanted)(const char *line), int milliseconds);

/* Whether the line names columns, and cannot be data that happens to hold such a name. */
bool list_is_header(const char *line);

/* Whether the current line ends within a quoted cell. */
bool list_opens_quotes(const PositionList *list);

ReadStatus list_read_row(PositionList *list, const char *row, Game *game, Error *error);

/* The same for the current line, with any further lines of its quoted cells. */
ReadStatus list_read_quoted_row(PositionList *list, Game *game, Error *error);

#endif
