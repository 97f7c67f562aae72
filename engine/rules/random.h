/* Seeded random numbers and positions that are the same on every machine. */
#ifndef RULES_RANDOM_H
#define RULES_RANDOM_H

#include "rules/board.h"

typedef struct {
    uint64_t state; /* any seed */
} Random;

uint64_t random_next(Random *random);

static inline uint64_t random_below(Random *random, uint64_t limit) {
    return random_next(random) % limit;
}

/* Plays `plies` random moves, of which none wins or lets the opponent win at once. The board must
 * have room for such a game. */
void random_position(Random *random, Geometry geometry, int plies, Board *board);

#endif
