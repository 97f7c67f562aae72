#include "base/random.h"

/* SplitMix64. */
uint64_t random_next(Random *random) {
    uint64_t value = random->state += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}
