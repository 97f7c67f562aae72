/* A file of positions in any of our forms, as people, programs and spreadsheets save it. A header
 * makes the rest of it a table. Otherwise the first line of each position settles its form, and
 * that form's rules say where it ends. Blank rows, # comments and Markdown's fences are passed
 * over. */
#ifndef NOTATION_POSITION_LIST_H
#define NOTATION_POSITION_LIST_H

#include "notation/diagram.h"
#include "notation/loose_row.h"
#include "notation/pgn_reader.h"
#include "notation/table.h"

typedef struct {
    const char *name;
    TextDialect dialect;

    /* Of the last position. */
    long long line;  /* where it starts, or has its fault */
    char first_disc; /* if it was a diagram of X and O: the one that started; or 0 */
    bool is_pgn;     /* and then `pgn` has its tags */

    /* The list's own. */
    bool has_positions;
    Header header;
    Evidence evidence;
    long long surveyed_line; /* the last that went into it */
    long long heading_line;  /* the last one over a diagram */
    DiagramTail tail;
    char *passage; /* the lines of a position, or a JSON list of them while it lasts */
    size_t passage_size;
    const char *item; /* the next in that list */
    long long items;  /* taken from it */

    /* The last position, printable: as given if that was one line, or else its moves or its FEN. */
    char text[MAX_LINE_LENGTH + 1];
    PgnRecord pgn;
    LineReader reader;
} PositionList;

/* The caller opens and closes the descriptor. `name` is for errors, and must outlive the list. */
void position_list_init(PositionList *list, int descriptor, const char *name, TextDialect dialect);
/* Without a `name`, errors do not say where they are. */
void position_list_init_text(PositionList *list, const char *text, size_t length, const char *name,
                             TextDialect dialect);
/* Needed only before READ_END. */
void position_list_destroy(PositionList *list);

/* Reads the next position, which may be a finished game. An error reads "NAME:LINE: CAUSE".
 * READ_END follows READ_FAILED. */
ReadStatus position_list_next(PositionList *list, Game *game, Error *error);

/* The same, for a list that must hold just one position. Destroys the list. */
bool position_list_only(PositionList *list, Game *game, Error *error);

/* Reads text that holds one position, in any form and on any number of lines. Blank text is the
 * empty board. `first_disc` is as in PositionList, and may be NULL. */
bool position_read(Game *game, const char *text, TextDialect dialect, char *first_disc,
                   Error *error);

#endif
