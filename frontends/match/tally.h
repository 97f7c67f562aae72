/* The running totals of a match, in constant memory. */
#ifndef MATCH_TALLY_H
#define MATCH_TALLY_H

#include "match/plan.h"
#include "match/record.h"

enum { RECENT_GAME_SLOTS = 1 << 16 };

typedef struct {
    int wins, losses, draws;
} Score;

typedef struct {
    long long proven, kept;   /* moves with a known result before and after; that kept it */
    long long measured, best; /* those with known distances too; that were best */
    long long unproven;
} Accuracy;

typedef struct {
    Score score, against[MAX_ENGINES];
    Pentanomial pairs;
    int forfeits[TERMINATION_COUNT];
    Accuracy accuracy;
} Standing;

/* All zero but `plan` is an empty tally. */
typedef struct {
    const Plan *plan;
    int games;
    Score first_player;
    Standing standings[MAX_ENGINES];
    int last_number, last_points; /* the latter of its first player */

    /* The test as it stood at its verdict, or else now. */
    SprtVerdict verdict;
    double llr;
    long long sprt_pairs;

    int repeats; /* a lower bound, since a game can push another out of `recent` */
    uint64_t recent[RECENT_GAME_SLOTS];
} Tally;

/* Games must come in order, though some may be missing. */
void tally_add(Tally *tally, const Record *record);

static inline int score_games(Score score) { return score.wins + score.losses + score.draws; }

static inline double score_points(Score score) { return score.wins + score.draws / 2.0; }

#endif
