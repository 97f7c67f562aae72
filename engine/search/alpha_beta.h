/* An alpha-beta search over the evaluation, for when there is no time for a proof. */
#ifndef SEARCH_ALPHA_BETA_H
#define SEARCH_ALPHA_BETA_H

#include "eval/evaluation.h"
#include "eval/network.h"
#include "search/request.h"
#include "search/tt.h"

typedef struct {
    const Valuation *valuation;
    const Network *network; /* that corrects it, or NULL */
    /* Follows forced moves further and poor ones less far. A win that it finds is still a win, but
     * there may be a shorter one. Otherwise every line is searched to the same depth. */
    bool selective;
    int misjudgement; /* the most by which an evaluation is off, either way */
    uint64_t seed;    /* with the pos, it decides by how much */
} Manner;

typedef struct {
    Position pos;
    LiveLines live;
    SearchTT tt;
    Manner manner;
    const Board *board;
    Budget *budget;
    bool may_stop, stopped;
    /* After a search: the best move wins with at least this score, or every move loses with at most
     * this one, or it is 0. */
    int proven;
    int history[2][MAX_CELLS]; /* how well each side's move to each cell has cut off of late */
} AlphaBeta;

void alpha_beta_init(AlphaBeta *ab, const Board *board, Manner manner, Budget *budget);
void alpha_beta_destroy(AlphaBeta *ab);

/* Fills in the depth, score and variation of the best `count` moves in `columns`, which are all
 * legal. The moves already in `reports` are tried first. Returns false, with `reports` unchanged,
 * if the budget runs out; depth 1 always finishes, and takes a win or blocks a threat. */
bool alpha_beta_search(AlphaBeta *ab, MoveSet columns, int depth, Report *reports, int count);

#endif
