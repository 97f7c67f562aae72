/* A game compared, move by move, with the engine's best play. */
#ifndef PLAY_REVIEW_H
#define PLAY_REVIEW_H

#include "game/grade.h"
#include "play/computer.h"
#include "play/outlook.h"

/* Turns and positions count from 0; position i comes before turn i. */
typedef struct {
    const Game *game;
    Outlook outlooks[MAX_CELLS + 1];
    Proof proofs[MAX_CELLS + 1];
    Move best_moves[MAX_CELLS];
} Review;

bool review_make(Review *review, Computer *adviser, const Game *game, Error *error);

Grade review_grade(const Review *review, int turn);

/* The mistake after which the result provably never changed again, or -1. */
int review_deciding_turn(const Review *review);

#endif
