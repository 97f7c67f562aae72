/* The running totals of a match, in constant memory. */
#ifndef MATCH_TOTALS_H
#define MATCH_TOTALS_H

#include "match/plan.h"
#include "match/record.h"

enum { RECENT_GAME_SLOTS = 1 << 16 };

typedef struct {
    int wins, losses, draws;
} Wdl;

typedef struct {
    long long proven, kept;   /* moves with a known result before and after; that kept it */
    long long measured, best; /* those with known distances too; that were best */
    long long unproven;
} Accuracy;

typedef struct {
    Wdl score, against[MAX_ENGINES];
    Pentanomial pairs;
    int forfeits[TERMINATION_COUNT];
    Accuracy accuracy;
} Standing;

/* All zero but `plan` is the totals of no game. */
typedef struct {
    const Plan *plan;
    int games;
    Wdl first_player;
    Standing standings[MAX_ENGINES];
    int unproven_games, last_unproven_ply; /* games with a move that the judge could not grade */
    int last_number, last_points;          /* the latter of its first player */

    /* The test as it stood at its verdict, or else now. */
    SprtVerdict verdict;
    double llr;
    long long sprt_pairs;

    int repeats; /* a lower bound, since a game can push another out of `recent` */
    uint64_t recent[RECENT_GAME_SLOTS];
} Totals;

/* Games must come in order, though some may be missing. */
void totals_add(Totals *totals, const Record *record);

static inline int wdl_games(Wdl score) { return score.wins + score.losses + score.draws; }

static inline double wdl_points(Wdl score) { return score.wins + score.draws / 2.0; }

#endif
