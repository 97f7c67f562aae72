/* Seeded random numbers that are the same on every machine. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* any seed */
} Random;

uint64_t random_next(Random *random);

static inline uint64_t random_below(Random *random, uint64_t limit) {
    return random_next(random) % limit;
}

#endif
