/* What the readers of positions need to be told, as the text does not say it. */
#ifndef NOTATION_DIALECT_H
#define NOTATION_DIALECT_H

#include "base/error.h"
#include "game/game.h"

typedef struct {
    Geometry geometry;
    bool any_board;              /* text that names another board is read on that one */
    bool zero_based;             /* columns count from 0 */
    const char *zero_based_flag; /* what to suggest for a column 0, if the program has a flag */
    char first_disc; /* 'O' or 'X' if the user has said which started in a diagram, or 0 */

    /* Only for lists. */
    bool blank_is_startpos;         /* a blank line is the empty board */
    bool pgn_runs_on;               /* a PGN game ends at the next tag, not at its result */
    const char *const *wanted_tags; /* of PGN, ended by NULL; may be NULL */
} TextDialect;

/* Turns to the board that a text has named, if that is allowed. */
bool dialect_take_board(TextDialect *dialect, Geometry named, Error *error);

#endif
