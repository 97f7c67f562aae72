/* How a variation is won, and what a single move has to do with that. */
#ifndef EXPLAIN_ENDING_H
#define EXPLAIN_ENDING_H

#include "request/teaching.h"

/* A win that takes more moves than this is beyond what a person can calculate. */
enum { SHORT_WIN = 6 };

/* Best play loses only when every move does: to a fork, or for want of a harmless move. */
typedef struct {
    Player winner;   /* PLAYER_NONE if the variation does not end in a win */
    int count;       /* of the threats: two for a fork, and otherwise one */
    Cell threats[2]; /* the one that wins comes first */
    CellLine lines[2];
    bool is_begun; /* the winner has discs on the winning line after the first move */
    bool is_near;  /* it is a short win */
} Ending;

Ending ending_of(const Board *board, const Variation *variation);

typedef enum {
    PURPOSE_NONE,
    PURPOSE_THREATENS, /* it makes a new threat that has to wait */
    PURPOSE_FORCES,    /* or an open one */
    PURPOSE_BUILDS,    /* a line with which its side wins in the end */
    PURPOSE_CUTS,      /* such a line of the opponent's */
    PURPOSE_PREVENTS,  /* a waiting threat that the opponent would make with the same cell */
    PURPOSE_STOPS,     /* a line in which the opponent would make an open threat there */
    PURPOSE_EXTENDS,   /* an open line towards rows that suit its side */
} PurposeKind;

typedef struct {
    PurposeKind kind;
    CellLine line;
    Cell threat; /* of those that make or prevent one */
} Purpose;

/* What a move does for the side to move, besides any block, given how either side is known to win.
 * A line counts only if it has a disc already. */
Purpose purpose_of(const Board *board, Move move, const Ending *own, const Ending *other);

#endif
