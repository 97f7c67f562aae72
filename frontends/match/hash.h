/* Fingerprints and seeded random numbers that are the same on every machine. Match states hold
 * fingerprints and resumed matches draw their openings again, so none of this may change. */
#ifndef MATCH_HASH_H
#define MATCH_HASH_H

#include "base/random.h"

/* One step of SplitMix64 from the sum of both. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return random_next(&(Random){hash + value * UINT64_C(0x9e3779b97f4a7c15)});
}

/* Includes the end of the text, so that "ab", "c" differs from "a", "bc". */
static inline uint64_t hash_text(uint64_t hash, const char *text) {
    do hash = hash_add(hash, (unsigned char)*text);
    while (*text++);
    return hash;
}

#endif
