/* The columns that one side has ceded, as the solver's callers see them. ceding.h has the rules. */
#ifndef REQUEST_CESSION_H
#define REQUEST_CESSION_H

#include "game/board.h"

/* The rows from `base` to the top are out of play. The opponent is given every second one, from
 * `base` up to the one under `end`. */
typedef struct {
    uint8_t base, end; /* `end` is 0 in a column that is not ceded */
} Cession;

typedef struct {
    Cession of[MAX_SIDE];
    bool has_wall;      /* so that holding the draw in the rest of the board wins the game */
    bool are_opponents; /* the side that has ceded them is not the one to move */
} Cessions;

/* A way to cede a column. */
typedef struct {
    uint8_t column;
    Cession cession;
    bool has_wall;
} Offer;

#endif
