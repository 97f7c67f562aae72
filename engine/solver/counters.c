#include "solver/counters.h"

#ifdef COUNTERS
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    const char *name;
    bool is_off;
    _Atomic uint64_t tries, settled;
} stages[STAGES] = {
    [STAGE_DEADLINE].name = "deadline",
    [STAGE_FORKS].name = "forks",
    [STAGE_FOLLOWING].name = "following",
    [STAGE_GUESSED_CLAIMS].name = "guessed-claims",
    [STAGE_ORDERING].name = "ordering",
    [STAGE_HISTORY].name = "history",
    [STAGE_SHARED_TABLE].name = "shared-table",
    [STAGE_RECENT_TABLE].name = "recent-table",
    [STAGE_BOOK].name = "book",
    [STAGE_SEARCHED_CLAIMS].name = "searched-claims",
    [STAGE_GUIDE].name = "guide",
    [STAGE_CORRECTIONS].name = "corrections",
    [STAGE_LOOKAHEAD].name = "lookahead",
    [STAGE_CEDING].name = "ceding",
    [STAGE_FIRST_CHILD].name = "first-child",
    [STAGE_LATER_CHILD].name = "later-child",
};

bool stage_is_on(Stage stage) { return !stages[stage].is_off; }

bool stage_settles(Stage stage, bool settles) {
    stages[stage].tries++;
    stages[stage].settled += settles;
    return settles;
}

__attribute__((constructor)) static void switch_off(void) {
    const char *names = getenv("FOURFOLD_WITHOUT");
    for (Stage stage = 0; names && stage < STAGES; stage++)
        stages[stage].is_off = strstr(names, stages[stage].name);
}

__attribute__((destructor)) static void report(void) {
    fprintf(stderr, "%-16s%14s%14s\n", "stage", "tries", "settled");
    for (Stage stage = 0; stage < STAGES; stage++)
        if (stages[stage].tries)
            fprintf(stderr, "%-16s%14llu%14llu\n", stages[stage].name,
                    (unsigned long long)stages[stage].tries,
                    (unsigned long long)stages[stage].settled);
}
#endif
