/* A finished game, and what the judge made of it. */
#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

#include "common/reply.h"
#include "game/game.h"

typedef enum {
    TERMINATION_NORMAL,
    TERMINATION_TIME,
    TERMINATION_STALL,
    TERMINATION_DISCONNECT,
    TERMINATION_FLOOD,
    TERMINATION_ILLEGAL_MOVE,
    TERMINATION_COUNT,
} Termination;

/* What the judge proved about a position, for the side to move. */
typedef struct {
    uint8_t kind; /* SCORE_NONE, SCORE_DECIDED or SCORE_EXACT */
    int8_t score;
} Proof;

typedef struct {
    int number;
    char date[sizeof "2030.12.31"];
    Game game;
    int opening_length; /* the moves of `game` that the engines did not choose */
    Result result;
    Termination termination;
    char cause[200]; /* of a forfeit; it reads on from the loser's name */
    bool judged;
    Proof proofs[MAX_CELLS + 1]; /* after so many moves, from `opening_length` on */
} Record;

typedef enum {
    GRADE_UNPROVEN,
    GRADE_BEST,
    GRADE_KEPT, /* the same result, but not known to be best */
    GRADE_MISTAKE,
} Grade;

/* As in the PGN tag. */
const char *termination_name(Termination termination);

/* 1, 0 or -1. */
static inline int proof_outcome(Proof proof) { return (proof.score > 0) - (proof.score < 0); }

/* Half points for a side: 0 is the first player, 1 the second. */
int record_points(const Record *record, int side);

/* `move` counts from the start of `game`, and must be past the opening. */
Grade record_grade(const Record *record, int move);

/* Whether the distances before and after the move are known, which GRADE_BEST takes. */
bool record_has_distances(const Record *record, int move);

/* The mistake after which the result stood for good, or -1 if there is none or no proof of it. */
int record_decisive_move(const Record *record);

#endif
