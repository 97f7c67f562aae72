/* How a kernel asks the advisor, whose own header it cannot include: each has its own bitboards. */
#ifndef SOLVER_TRAIL_H
#define SOLVER_TRAIL_H

#include "game/board.h"

enum { TRAIL_PLIES = 28 };

/* The way from the root of a proof to the present node. */
typedef struct {
    const Board *root;
    Move moves[TRAIL_PLIES];
    int length;
    int seen; /* how many of its positions, the root included, the advisor still has */
} Trail;

typedef struct Advisor Advisor;

/* What to add to the promise of each of `moves` at the end of the trail. They are all safe. */
void advisor_rate(Advisor *advisor, Trail *trail, MoveSet moves, int bonuses[MAX_SIDE]);

#endif
