/* How a move compares with perfect play, from what is proven before and after it. */
#ifndef GAME_GRADE_H
#define GAME_GRADE_H

#include "game/board.h"
#include "game/score_kind.h"

/* What is proven about a position, for the side to move. */
typedef struct {
    uint8_t kind; /* SCORE_NONE, SCORE_DECIDED or SCORE_EXACT */
    int8_t score;
} Proof;

typedef enum {
    GRADE_BEST,
    GRADE_SLOWER,   /* the same result, but a longer win or a shorter defence */
    GRADE_KEPT,     /* the same result, with a distance that is not proven */
    GRADE_MISTAKE,  /* a worse result */
    GRADE_UNPROVEN, /* one of the two positions has no proof */
    GRADE_COUNT,
} Grade;

/* An estimate proves nothing. */
static inline Proof proof_of(ScoreKind kind, int value) {
    bool proven = kind == SCORE_EXACT || kind == SCORE_DECIDED;
    return proven ? (Proof){(uint8_t)kind, (int8_t)value} : (Proof){SCORE_NONE, 0};
}

/* 1, 0 or -1. */
static inline int proof_outcome(Proof proof) { return (proof.score > 0) - (proof.score < 0); }

/* In these, `proofs[ply]` is of the position before a game's move `ply`, counted from 0. */
Grade grade_move(const Proof *proofs, int ply);

/* The mistake in [first, end) after which the result provably never changed again, or -1. */
int grade_deciding_ply(const Proof *proofs, int first, int end);

#endif
