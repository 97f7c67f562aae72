/* An engine's score in the terms that people use: who wins, and in how many moves. */
#ifndef PLAY_OUTLOOK_H
#define PLAY_OUTLOOK_H

#include "game/score.h"
#include "play/computer.h"

/* An estimate nearer to 0 than this counts as even. */
enum { CLEAR_ADVANTAGE = 100 };

#define ESTIMATE_LEGEND "? marks an estimate; a longer --movetime may prove it."

typedef struct {
    ScoreKind kind;
    int outcome; /* for the side to move: 1, 0 or -1 */
    int score;   /* as in Info */
    int moves;   /* of the winner, if it is exact; otherwise 0 */
} Outlook;

static inline Outlook outlook_of(const Info *info, const Board *board) {
    int least = info->kind == SCORE_ESTIMATE ? CLEAR_ADVANTAGE : 1;
    Outlook outlook = {.kind = info->kind, .score = info->value};
    outlook.outcome = (info->value >= least) - (info->value <= -least);
    if (info->kind == SCORE_EXACT && outlook.outcome)
        outlook.moves = (score_plies_left(board, info->value) + 1) / 2;
    return outlook;
}

static inline bool outlook_is_proven(Outlook outlook) {
    return outlook.kind == SCORE_EXACT || outlook.kind == SCORE_DECIDED;
}

static inline Effort outlook_effort(Outlook outlook) {
    return outlook_is_proven(outlook) ? EFFORT_FULL : EFFORT_BRIEF;
}

/* Who wins or is ahead; the outcome must not be 0. */
static inline Player outlook_winner(Outlook outlook, Player to_move) {
    return outlook.outcome > 0 ? to_move : player_opponent(to_move);
}

#endif
