/* Fingerprints and seeded random numbers that are the same on every machine. Match states hold
 * fingerprints and resumed matches draw their openings again, so none of this may change. */
#ifndef MATCH_HASH_H
#define MATCH_HASH_H

#include <stdint.h>

/* One step of SplitMix64 from the sum of both. */
static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash += (value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    hash = (hash ^ hash >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    hash = (hash ^ hash >> 27) * UINT64_C(0x94d049bb133111eb);
    return hash ^ hash >> 31;
}

/* Includes the end of the text, so that "ab", "c" differs from "a", "bc". */
static inline uint64_t hash_text(uint64_t hash, const char *text) {
    do hash = hash_add(hash, (unsigned char)*text);
    while (*text++);
    return hash;
}

#endif
