#include "search/level.h"

#include <stddef.h>

enum { FIRST_UPPER_LEVEL = 7, KNOWN_PLIES = 8 };

static const Level LEVELS[FULL_LEVEL] = {
    [1] = {1, 1000, 5000}, [2] = {1, 1000, 2000}, [3] = {2, 1000, 1300},
    [4] = {3, 2000, 1050}, [5] = {3, 5000, 570},  [6] = {4, 10000, 580},
    [7] = {5, 20000, 660}, [8] = {6, 50000, 570}, [9] = {8, 150000, 350},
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

/* Strong players know their openings, so the errors of the upper levels set in gradually. */
int level_misjudgement(const Level *level, int ply) {
    bool is_known = level >= &LEVELS[FIRST_UPPER_LEVEL] && ply < KNOWN_PLIES;
    return is_known ? level->misjudgement * (ply + 1) / (KNOWN_PLIES + 1) : level->misjudgement;
}
