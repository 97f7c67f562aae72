/* Which cells have lately done better or worse than the ordering expected. The weights know what
 * is good in general; this learns the few cells on which one position turns. */
#ifndef SOLVER_HISTORY_H
#define SOLVER_HISTORY_H

#include <stdint.h>

#include "game/board.h"

enum { HISTORY_BITS = 13, HISTORY_PATIENCE_BITS = 10, FIRST_PLY_OF_HISTORY = 12 };

typedef struct {
    /* By side and bit, within +-2^HISTORY_BITS. The third row stays zero. */
    _Alignas(64) int16_t cells[3][MAX_CELLS];
    uint64_t root; /* a hash of the position that they were learnt in */
} History;

/* The positions that follow an opening have too little in common, and an order that wavers there
 * costs more transpositions than it gains. */
static inline const int16_t *history_of(const History *history, int ply) {
    return history->cells[ply < FIRST_PLY_OF_HISTORY ? 2 : ply % 2];
}

/* Moves a cell's history by `step` parts in 2^HISTORY_PATIENCE_BITS towards the top, or if `step`
 * is negative towards the bottom. */
static inline void history_nudge(int16_t *cell, int step) {
    int pull = step * (1 << HISTORY_BITS) - (step < 0 ? -step : step) * *cell;
    *cell = (int16_t)(*cell + (pull >> HISTORY_PATIENCE_BITS));
}

#endif
