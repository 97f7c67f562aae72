/* Games as PGN. White is the first player as seated, and a move is its column's number. */
#ifndef NOTATION_PGN_H
#define NOTATION_PGN_H

#include <stdio.h>

#include "game/game.h"

typedef struct {
    const char *name, *value;
} PgnTag;

/* Either may be NULL. */
typedef const char *PgnComments[2];

typedef struct {
    const char *event, *site, *date, *round, *white,
        *black;    /* NULL if unknown; a date is 2030.12.31 */
    Result result; /* by seat; need not be the board's, since a game can be forfeited */
    const char *termination;
    const PgnTag *more_tags; /* NULL, or ended by a NULL name; a NULL value leaves the tag out */
    const Game *game;
    bool always_names_board; /* otherwise the standard board gets no Size and Connect tags */
    PgnComments comments[MAX_CELLS], swap_comments; /* after each move */
    const char *last_comment;
} PgnGame;

/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *pgn_result(Result result);

/* Ends with a blank line. No text can break out of its tag or comment. The caller checks `out`. */
void pgn_write(FILE *out, const PgnGame *pgn);

#endif
