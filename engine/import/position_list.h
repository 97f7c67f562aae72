/* A file of positions, as people, programs and spreadsheets save it. This is the first step: the
 * dialect or a position's first line settles its container, whose own rules say where it ends. No
 * clock is read, so the same bytes give the same positions however they arrive. */
#ifndef IMPORT_POSITION_LIST_H
#define IMPORT_POSITION_LIST_H

#include "import/diagram.h"
#include "import/json_reader.h"
#include "import/pgn_reader.h"
#include "import/table.h"

typedef struct {
    const char *name;
    TextDialect dialect;

    /* Of the last position. */
    long long line; /* where it starts, or has its fault */
    bool is_pgn;    /* and then `pgn` has its tags */
    Imported position;

    /* The list's own. */
    bool has_entries, has_packed_game;
    bool is_lone;     /* the whole text is one line */
    bool is_numbered; /* the last position was a line of numbered moves without a result */
    DiagramTail tail;
    char run[MAX_CELLS + 1]; /* the last lines, if each could be a row of cells */

    /* The last position, printable: as given if that was one line, or else its moves or its FEN. */
    char text[MAX_LINE_LENGTH + 1];
    char row[MAX_LINE_LENGTH + 1];
    PgnRecord pgn;
    JsonReader json;
    Table table;
    LineReader reader;
} PositionList;

/* The caller opens and closes the descriptor. `name` must outlive the list. Its extension may
 * settle the container, and errors then read "NAME:LINE: CAUSE; ADVICE". Without a name they hold
 * the cause alone. */
void position_list_init(PositionList *list, int descriptor, const char *name, TextDialect dialect);
void position_list_init_text(PositionList *list, const char *text, size_t length, const char *name,
                             TextDialect dialect);
void position_list_destroy(PositionList *list);

/* Reads the next position, which may be a finished game. READ_END follows READ_FAILED. */
ReadStatus position_list_next(PositionList *list, Game *game, Error *error);

/* The same, for a list that must hold just one position. Destroys the list. */
bool position_list_only(PositionList *list, Game *game, Error *error);

/* Rewrites `text`, if the last position would not read back from it with a score after it. */
void position_list_make_room_for_score(PositionList *list);

/* One position from the command line. As in the protocol, none of it is a score. */
bool position_from_argument(Imported *position, const char *text, TextDialect dialect,
                            Error *error);

#endif
