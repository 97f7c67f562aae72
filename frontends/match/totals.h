/* The running totals of a match, in constant memory. */
#ifndef MATCH_TOTALS_H
#define MATCH_TOTALS_H

#include "match/plan.h"
#include "match/record.h"

enum { RECENT_GAME_SLOTS = 1 << 16, LLR_POINTS = 512 };

/* A phase is a third of the board's cells. */
enum { GAME_PHASES = 3 };

typedef struct {
    int wins, losses, draws;
} Wdl;

typedef struct {
    long long proven, kept;   /* moves with a known result before and after; that kept it */
    long long measured, best; /* those known to be best or not; that were best */
    long long unproven;
} Accuracy;

typedef struct {
    Wdl score, against[MAX_ENGINES];
    Pentanomial pairs, pairs_against[MAX_ENGINES];
    int forfeits[TERMINATION_COUNT];
    long long grades[GAME_PHASES][GRADE_COUNT]; /* how many of its moves got each */
} Standing;

/* How the engines' points vary from one opening to the next, over those that all pairings played.
 */
typedef struct {
    int openings;
    bool varies;
    double sums[MAX_ENGINES], products[MAX_ENGINES][MAX_ENGINES];
} OpeningSpread;

/* All zero but `plan` is the totals of no game. */
typedef struct {
    const Plan *plan;
    bool is_pool; /* its games are from several matches, and the plan has only their entrants */
    int games, judged_games;
    Wdl first_player;
    Standing standings[MAX_ENGINES];
    int unproven_games, last_unproven_ply; /* games with a move that the judge could not grade */
    int last_number, last_points;          /* the latter of its first player */

    /* Rows of the opening, its games, and each engine's half points. There is one for the last
     * game's opening, or one for each if an engine has joined late. */
    int *opening_rows;
    size_t opening_row_count;
    OpeningSpread opening_spread;

    /* The test as it stood at its verdict, or else now. */
    SprtVerdict verdict;
    double llr;
    long long sprt_pairs;
    float llrs[LLR_POINTS]; /* after every 2^llr_halvings pairs */
    int llr_halvings;

    int repeats; /* a lower bound, since a game can push another out of `recent` */
    uint64_t recent[RECENT_GAME_SLOTS];
} Totals;

/* Games must come in order, though some may be missing. */
bool totals_add(Totals *totals, const GameRecord *record, Error *error);

/* For a pool, whose games count as single ones until this is told of a pair. The half points are
 * the first entrant's. */
void totals_add_pair(Totals *totals, int one, int other, int half_points);

void totals_destroy(Totals *totals);

static inline int totals_planned_games(const Totals *totals) {
    return totals->is_pool ? totals->games : schedule_shard_games(totals->plan);
}

static inline bool totals_are_judged(const Totals *totals) {
    return totals->plan->judge_fingerprint || totals->judged_games;
}

Accuracy accuracy_of(const long long grades[GRADE_COUNT]);
Accuracy standing_accuracy(const Standing *standing);

static inline int wdl_games(Wdl score) { return score.wins + score.losses + score.draws; }

static inline double wdl_points(Wdl score) { return score.wins + score.draws / 2.0; }

static inline double wdl_share(Wdl score) { return wdl_points(score) / wdl_games(score); }

#endif
