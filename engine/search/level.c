#include "search/level.h"

#include <stddef.h>

#include "base/random.h"
#include "book/key.h"

enum { FIRST_UPPER_LEVEL = 7, KNOWN_PLIES = 8 };

static const Level LEVELS[FULL_LEVEL] = {
    [1] = {1, 1000, 5000},  [2] = {1, 1000, 2700}, [3] = {2, 1000, 1600},
    [4] = {3, 2000, 1580},  [5] = {3, 5000, 890},  [6] = {4, 10000, 860},
    [7] = {5, 20000, 1120}, [8] = {6, 50000, 960}, [9] = {8, 150000, 650},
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
    int part = is_known ? ply + 1 : KNOWN_PLIES + 1;
    return level->misjudgement * part * part / ((KNOWN_PLIES + 1) * (KNOWN_PLIES + 1));
}

/* The errors of a search's many leaves partly cancel, the more so the deeper it is. */
Score level_impression(const Limits *limits, const Board *board, Score sober) {
    const Level *level = level_of(limits);
    if (!level || sober.kind != SCORE_ESTIMATE) return sober;
    Random random = {key_of(board, NULL) << 32 ^ limits->seed};
    int most = level_misjudgement(level, board->ply) / (2 * level->depth);
    sober.value += (int)random_below(&random, most + 1);
    sober.value -= (int)random_below(&random, most + 1);
    return sober;
}
