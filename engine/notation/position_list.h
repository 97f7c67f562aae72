/* A file of positions, as people and spreadsheets save it: a line as in pasted.h, or a diagram, for
 * each. Blank rows, # comments, a header row and a column of scores are passed over. */
#ifndef NOTATION_POSITION_LIST_H
#define NOTATION_POSITION_LIST_H

#include "base/line_reader.h"
#include "game/game.h"
#include "notation/row.h"

typedef struct {
    Geometry geometry;
    bool zero_based;             /* columns count from 0 */
    bool blank_is_startpos;      /* a blank line is the empty board */
    const char *zero_based_flag; /* as in pasted.h */
    char first_disc; /* 'O' or 'X' if the user has said which started in a diagram, or 0 */
} ListDialect;

typedef struct {
    LineReader reader;
    long long line; /* where the last position starts */
    const char *name;
    ListDialect dialect;
    RowLayout layout;
    bool has_positions;
    char first_disc; /* if the last position was a diagram with discs: the one that started; or 0 */
    char text[MAX_LINE_LENGTH + 1]; /* the last position as given, but printable; a diagram's FEN */
} PositionList;

/* The caller opens and closes the descriptor. `name` is for errors, and must outlive the list. */
void position_list_init(PositionList *list, int descriptor, const char *name, ListDialect dialect);
/* Without a `name`, errors do not say where they are. */
void position_list_init_text(PositionList *list, const char *text, size_t length, const char *name,
                             ListDialect dialect);

/* Reads the next position, which may be a finished game. An error reads "NAME:LINE: CAUSE".
 * READ_END follows READ_FAILED. */
ReadStatus position_list_next(PositionList *list, Game *game, Error *error);

/* The same, for a list that must hold just one position. */
bool position_list_only(PositionList *list, Game *game, Error *error);

/* Reads text that holds one position, in any form and on any number of lines. Blank text is the
 * empty board. `first_disc` is as in PositionList, and may be NULL. */
bool position_read(Game *game, const char *text, ListDialect dialect, char *first_disc,
                   Error *error);

#endif
