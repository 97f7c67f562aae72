/* A game compared, move by move, with the engine's best play. */
#ifndef PLAY_REVIEW_H
#define PLAY_REVIEW_H

#include "game/grade.h"
#include "play/computer.h"
#include "play/outlook.h"

/* Turns and positions count from 0; position i comes before turn i. */
typedef struct {
    Game game;
    View view; /* in whose words the reasons are */
    Outlook outlooks[MAX_CELLS + 1];
    Proof proofs[MAX_CELLS + 1];
    Move best_moves[MAX_CELLS];
    Reasons reasons[MAX_CELLS]; /* in full only where there is a remark */
} Review;

bool review_make(Review *review, Computer *adviser, const Game *game, const View *view,
                 Error *error);

/* Whether it has been made, and of this game. */
bool review_is_of(const Review *review, const Game *game, const View *view);

/* As computer_analyse for one line, but the game may be over. */
bool review_assess(Computer *adviser, const Game *game, Search *search, Error *error);

Game review_game_before(const Review *review, int turn);

static inline Player review_player(const Review *review, int turn) {
    return (review->game.start.ply + turn) % 2 ? PLAYER_SECOND : PLAYER_FIRST;
}

/* Whether the move changed the result, or seems to have. */
bool review_is_worse(const Review *review, int turn);

/* That, or it missed a win or a block. */
bool review_has_remark(const Review *review, int turn);

Grade review_grade(const Review *review, int turn);

/* The mistake after which the result provably never changed again, or -1. */
int review_deciding_turn(const Review *review);

#endif
