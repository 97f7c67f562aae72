/* What the reader must be told, as the text does not say it, and what it asks for if it was not. */
#ifndef IMPORT_DIALECT_H
#define IMPORT_DIALECT_H

#include "base/flags.h"
#include "game/game.h"

typedef enum { INPUT_AUTO, INPUT_LINES, INPUT_CSV, INPUT_JSON, INPUT_PGN, INPUT_GRID } InputForm;

/* The `code` of an error that a setting would settle. */
enum { NEEDS_ZERO_BASED = 1, NEEDS_FIRST, NEEDS_SIZE, NEEDS_COLUMN, NEEDS_INPUT };

typedef struct {
    Geometry geometry;
    InputForm input;
    const char *column;     /* the field that holds the position, or NULL */
    bool any_board;         /* text that names another board is read on that one */
    bool zero_based;        /* columns count from 0 */
    char first_disc;        /* 'O' or 'X' if the user has said which started in a grid, or 0 */
    bool is_whole;          /* nobody waits for an answer, so looking ahead cannot block them */
    bool blank_is_startpos; /* a blank line is the empty board */
    const char *const *wanted_tags; /* of PGN, ended by NULL; may be NULL */
    char starter, mover;            /* the discs that other fields name, as in grid_line.h, or 0 */
} TextDialect;

/* Turns to the board that a text has named, if that is allowed. */
bool dialect_take_board(TextDialect *dialect, Geometry named, Error *error);

/* "zero-based", "first", "size", "column" or "input"; empty for 0. */
const char *dialect_need_name(int code);

/* Appends the advice to the cause, for a program that has the flags. Returns false. */
bool dialect_add_advice(Error *error);

FlagReader dialect_read_input;
#define FLAG_INPUT(to) FLAG_AS(InputForm, dialect_read_input, to)

#endif
