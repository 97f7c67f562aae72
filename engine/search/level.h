/* How well each level plays. */
#ifndef SEARCH_LEVEL_H
#define SEARCH_LEVEL_H

#include "search/request.h"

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

#endif
