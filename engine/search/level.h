/* How well each level plays. */
#ifndef SEARCH_LEVEL_H
#define SEARCH_LEVEL_H

#include "request/search.h"

typedef struct {
    int depth;
    uint32_t nodes;   /* ends the search sooner where the board is wide */
    int misjudgement; /* as in alpha_beta.h */
} Level;

/* NULL for full strength. The others use neither the solver nor the book. */
const Level *level_of(const Limits *limits);

/* The limits, tightened by those of their level. */
Limits level_apply(const Limits *limits);

/* That of a search from a position with `ply` discs. */
int level_misjudgement(const Level *level, int ply);

/* What the level makes of a position as a whole, given the score of a sober search. The score of
 * its usual search would not do, since the best of many errors always favours one side. */
Score level_impression(const Limits *limits, const Board *board, Score sober);

#endif
