/* How threads that search together keep out of each other's way, as in Weill's ABDADA: each marks
 * the moves that it is at, and the others try those last. A lost or false mark costs only time. */
#ifndef SEARCH_CROWD_H
#define SEARCH_CROWD_H

#include "search/tt.h"

enum { CROWD_BITS = 11 };

typedef struct {
    _Atomic uint16_t marks[1 << CROWD_BITS];
} Crowd;

static inline _Atomic uint16_t *crowd_slot(Crowd *crowd, CellSet key) {
    return &crowd->marks[key_hash(key) >> (64 - CROWD_BITS)];
}

/* Returns false if another thread is in this position. */
static inline bool crowd_enter(Crowd *crowd, CellSet key) {
    uint16_t mark = (uint16_t)(key_hash(key) >> 32) | 1;
    return atomic_exchange_explicit(crowd_slot(crowd, key), mark, memory_order_relaxed) != mark;
}

static inline void crowd_leave(Crowd *crowd, CellSet key) {
    atomic_store_explicit(crowd_slot(crowd, key), 0, memory_order_relaxed);
}

#endif
