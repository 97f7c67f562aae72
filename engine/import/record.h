/* The second step: which of the named fields of a table's row or a JSON object holds the position,
 * and whether the others agree with it. */
#ifndef IMPORT_RECORD_H
#define IMPORT_RECORD_H

#include "import/grid.h"

enum { MAX_FIELDS = 1024 };

/* What a field's name says of it. */
typedef enum {
    ROLE_CHOSEN, /* by the user. Up to ROLE_GAME they may hold the position, the best first */
    ROLE_CELLS,  /* the first of the columns that hold a cell each */
    ROLE_POSITION,
    ROLE_OTHER_BOARD, /* as next_board, or a board inside another object */
    ROLE_GAME,        /* or opening: often a number or a name, and not the moves */
    ROLE_START,       /* where the moves start from */
    ROLE_MOVER,
    ROLE_PLAYER, /* perhaps the mover: it is checked, but not obeyed */
    ROLE_STARTER,
    ROLE_ZERO_BASED,
    ROLE_WIDTH,
    ROLE_HEIGHT,
    ROLE_CONNECT,
    ROLE_SIZE,
    ROLE_REMARK, /* a score, an id or a note */
    ROLE_UNKNOWN,
} FieldRole;

typedef struct {
    const char *name, *value; /* an empty cell has the value NULL */
    FieldRole role;
} Field;

typedef struct {
    int count;
    Field fields[MAX_FIELDS];
} Fields;

FieldRole field_role(const char *name, const TextDialect *dialect);

/* Obeys a field that names the board's width, height, connect or size, and passes over others. */
bool field_take_size(const Field *field, Geometry *geometry, Error *error);

/* Obeys those, and the fields that say who is to move, who started and how columns count. */
bool record_take_settings(const Fields *record, TextDialect *dialect, Error *error);

bool record_read(const Fields *record, TextDialect dialect, Imported *position, Error *error);

#endif
