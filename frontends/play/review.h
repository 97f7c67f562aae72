/* A game compared, move by move, with the engine's best play. */
#ifndef PLAY_REVIEW_H
#define PLAY_REVIEW_H

#include "play/computer.h"
#include "play/outlook.h"

typedef enum {
    GRADE_BEST,
    GRADE_SLOWER,   /* the same result, but a longer win or a shorter defence */
    GRADE_KEPT,     /* the same result, with a distance that is not proven */
    GRADE_MISTAKE,  /* a worse result */
    GRADE_UNPROVEN, /* one of the two positions has only an estimate */
    GRADE_COUNT,
} Grade;

/* Moves and positions count from 0; position i comes before move i. */
typedef struct {
    const Game *game;
    Outlook outlooks[MAX_CELLS + 1];
    int best_columns[MAX_CELLS];
} Review;

bool review_make(Review *review, Computer *adviser, const Game *game, Error *error);

Grade review_grade(const Review *review, int move);

/* The mistake after which the result provably never changed again, or -1. */
int review_deciding_move(const Review *review);

#endif
