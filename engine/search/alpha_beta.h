/* One thread's alpha-beta search over the network, for when there is no time for a proof. */
#ifndef SEARCH_ALPHA_BETA_H
#define SEARCH_ALPHA_BETA_H

#include "eval/evaluation.h"
#include "request/search.h"
#include "search/crowd.h"
#include "search/tt.h"
#include "threads/budget.h"

typedef struct {
    /* Follows threats further and poor moves less far. A win that it finds is still a win, but
     * there may be a shorter one. Otherwise every line is searched to the same depth. */
    bool selective;
    int misjudgement; /* the most by which an evaluation is off, either way */
    uint64_t seed;    /* with the position, it decides by how much */
} Manner;

/* Fill in the first group, and leave the rest zero. */
typedef struct {
    const Evaluator *evaluator; /* prepared for the board */
    SearchTT *tt;               /* with entries of the same manner only */
    Manner manner;
    const Board *board;
    const Position *start; /* the same board */
    Budget *budget;
    Crowd *crowd;                 /* NULL for a search on one thread */
    const atomic_bool *dismissed; /* ends the search too; may be NULL */

    bool may_stop, stopped;
    /* After a search: the best move wins with at least this score, or every move loses with at most
     * this one, or it is 0. */
    int proven;
    int16_t history[2][MAX_CELLS]; /* how well each side's move to each cell has cut off of late */
} AlphaBeta;

/* Fills in the depth, score and variation of the best `count` of `moves`, which are all legal. The
 * moves already in `reports` are tried first. Returns false, with `reports` unchanged, if the
 * budget runs out; depth 1 always finishes, and takes a win or blocks a threat. */
bool alpha_beta_search(AlphaBeta *ab, MoveSet moves, int depth, Report *reports, int count);

#endif
