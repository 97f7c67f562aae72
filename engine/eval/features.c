#include "eval/features.h"

#include <assert.h>

static void number_prospects(FeatureTables *tables) {
    for (int count = 0; count < THREAT_LINE; count++) {
        int lesser = count % LEVEL_PAIR;
        int grade = lesser ? at_most(1 + lesser / SINGLE_LINE, GRADES - 1) : 0;
        int level = at_most(count % LOPSIDED_PAIR / LEVEL_PAIR, 2);
        tables->prospects[count] = (3 * at_most(count / LOPSIDED_PAIR, 2) + level) * GRADES + grade;
    }
    tables->prospects[THREAT_LINE] = THREAT_PROSPECT;
}

/* Walls off the cells that lie in no four, through the middle one, that a side could still fill. */
static int without_dead_cells(int window) {
    int live = 0;
    for (int four = 0xFF; four < WINDOWS; four <<= 2)
        if (!(window & four & 0x1555) || !(window & four & 0x2AAA)) live |= four;
    return (window | ~live) & (WINDOWS - 1) & ~MIDDLE_OF_WINDOW;
}

static int reversed(int window) {
    int image = 0;
    for (int cell = 0; cell <= 2 * REACH; cell++, window >>= 2) image = image << 2 | (window & 3);
    return image;
}

/* Each window is first reduced to the greatest that means the same, which is then numbered
 * already. A falling line is the mirror image of a rising one. */
static void number_patterns(FeatureTables *tables) {
    uint16_t(*patterns)[WINDOWS] = tables->patterns;
    int count = 0;
    for (int window = WINDOWS - 1; window >= 0; window--) {
        if (window & MIDDLE_OF_WINDOW) continue;
        int live = without_dead_cells(window), image = reversed(live);
        int level = live > image ? live : image;
        patterns[LEVEL][window] = level == window ? count++ : patterns[LEVEL][level];
        patterns[RISING][window] = live == window ? count++ : patterns[RISING][live];
        patterns[FALLING][reversed(window)] = patterns[RISING][window];
    }
    assert(count == PATTERNS);
}

void feature_tables_init(FeatureTables *tables) {
    number_prospects(tables);
    number_patterns(tables);
}
