/* Every judgement that is made from scores: who is ahead, how good a move was, and how well a
 * player did. The engine's `grade` uses these, and so does a frontend whose engine is a foreign
 * one. */
#ifndef GAME_GRADE_H
#define GAME_GRADE_H

#include "game/board.h"
#include "game/score_kind.h"

/* 1 for a win or a clear lead, -1 for the opposite, and otherwise 0. */
int score_outcome(Score score);

/* A number by which scores of all kinds can be ranked. A proven win is above every estimate. */
int score_order(Score score);

/* The chance of winning in percent, with a draw as half a win. Only a proof gets to 0 or 100. */
int score_chance(Score score);

/* The same from 0 to 1, unrounded. Only a proof gives exactly 0, 0.5 or 1. */
double score_expectation(Score score);

/* The moves that the winner needs from `board` on, or 0 unless the score is an exact win or loss.
 */
int score_winning_moves(const Board *board, Score score);

/* Whether a position makes a fair opening: a proven draw, or an estimate with no more than a slight
 * lead. Openings are judged by a search of BALANCE_NODES from empty tables. */
bool score_is_balanced(Score score);
enum { BALANCE_NODES = 20000 };

typedef enum {
    GRADE_BEST,
    GRADE_SLOWER,   /* the same result, but a longer win or a shorter defence */
    GRADE_KEPT,     /* the same result, with a distance that is not proven */
    GRADE_MISTAKE,  /* a worse result */
    GRADE_UNPROVEN, /* a score is not proven, and nothing speaks against the move */
    GRADE_DOUBTFUL, /* a score is not proven, and the chance of winning falls sharply */
    GRADE_COUNT,
} Grade;

/* What can be wrong with a move even where the result stands. These are bits. */
typedef enum {
    OVERSIGHT_MISSES_WIN = 1,   /* it passes over a win in one */
    OVERSIGHT_MISSES_BLOCK = 2, /* it blocks none of the opponent's wins in one */
    OVERSIGHT_OPENS_CELL = 4,   /* the opponent wins right above it, and another move was safe */
} Oversight;

/* The protocol's words, by Grade and by the bit of an Oversight. Both lists end with NULL. */
extern const char *const GRADE_NAMES[], *const OVERSIGHT_NAMES[];

/* Both scores are the mover's: that of the best move, and that of the move played. */
Grade grade_of_scores(Score best, Score played);

typedef struct {
    Grade grade;
    Move best_move;
    Score best, played; /* the mover's */
    unsigned oversights;
    /* Of a fault that another move avoids: the more it cost and the nearer that lay, the more a
     * person can learn from it. It is 0 for any other move. */
    int weight;
} Judgement;

/* Judges a legal move, or a swap, from two searches, which need not have been equally deep: one
 * found `best_move` and its score, and the other scored `move`. */
Judgement grade_move(const Board *board, Move move, Score played, Move best_move, Score best);

/* The mistake in [first, end) after which the result provably never changed again, or -1. */
int grade_deciding_ply(const Grade *grades, int first, int end);

/* How many moves count towards accuracy, given how many have each grade. */
long long grade_measured_moves(const long long counts[GRADE_COUNT]);

/* The share of best moves among those, to the nearest percent. It is -1 if there are none, or if a
 * move is doubtful: to leave that one out would flatter the player. */
int grade_accuracy(const long long counts[GRADE_COUNT]);

#endif
