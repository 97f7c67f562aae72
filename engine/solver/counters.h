/* Counts of what each stage of the prover settles, and a way to switch a stage off so as to measure
 * its worth. Both exist only in the engine that `make counters` builds. */
#ifndef SOLVER_COUNTERS_H
#define SOLVER_COUNTERS_H

#include <stdbool.h>

typedef enum {
    STAGE_DEADLINE,
    STAGE_FORKS,
    STAGE_FOLLOWING,
    STAGE_GUESSED_CLAIMS,
    STAGE_ORDERING,
    STAGE_HISTORY,
    STAGE_SHARED_TABLE,
    STAGE_RECENT_TABLE,
    STAGE_BOOK,
    STAGE_SEARCHED_CLAIMS,
    STAGE_GUIDE,
    STAGE_CORRECTIONS,
    STAGE_LOOKAHEAD,
    STAGE_CEDING,
    STAGE_FIRST_CHILD,
    STAGE_LATER_CHILD,
    STAGES,
} Stage;

#ifdef COUNTERS
/* False if the variable FOURFOLD_WITHOUT names the stage. */
bool stage_is_on(Stage stage);

/* Counts one try of a stage, and returns `settles`. The counts go to stderr at exit. */
bool stage_settles(Stage stage, bool settles);
#else
#define stage_is_on(stage) true
#define stage_settles(stage, settles) (settles)
#endif

#endif
