#include "search/level.h"

#include <stddef.h>

static const Level LEVELS[FULL_LEVEL] = {
    [1] = {1, 1000, 900}, [2] = {1, 1000, 400}, [3] = {2, 1000, 400},
    [4] = {3, 2000, 300}, [5] = {4, 5000, 200}, [6] = {5, 10000, 120},
    [7] = {6, 20000, 60}, [8] = {9, 50000, 30}, [9] = {14, 150000, 10},
};

const Level *level_of(const Limits *limits) {
    return limits->level > 0 && limits->level < FULL_LEVEL ? &LEVELS[limits->level] : NULL;
}

Limits level_apply(const Limits *limits) {
    const Level *level = level_of(limits);
    Limits tightened = *limits;
    if (!level) return tightened;
    if (!limits->depth || limits->depth > level->depth) tightened.depth = level->depth;
    if (!limits->nodes || limits->nodes > level->nodes) tightened.nodes = level->nodes;
    return tightened;
}
