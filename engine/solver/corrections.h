/* What a proof has learnt about the guide's errors. The positions of one proof share most of their
 * discs, so the guide misjudges the same shapes again and again. Each shape, a trait, has a
 * correction that is added to the prediction, and that each search moves towards what it found. */
#ifndef SOLVER_CORRECTIONS_H
#define SOLVER_CORRECTIONS_H

#include <stdlib.h>

#include "eval/guide.h"

enum { TRAIT_BITS = 14, WHOLE_BOARD_TRAITS = 3 };

/* Hashes: first those of the whole board, and then one for each column. */
typedef struct {
    uint16_t count, of[WHOLE_BOARD_TRAITS + MAX_SIDE];
} Traits;

/* To the odds, the cost of a yes and the cost of a no. Sums wrap around, which does no worse than
 * to spoil an order. */
typedef uint16_t Correction __attribute__((vector_size(8)));

typedef struct {
    Correction of[1 << TRAIT_BITS];
    bool is_used;
} Corrections;

static inline Prediction corrected(const Corrections *corrections, const Traits *traits,
                                   Prediction prediction) {
    Correction sum = {0};
    for (int i = 0; i < traits->count; i++) sum += corrections->of[traits->of[i]];
    return (Prediction){prediction.odds + (int16_t)sum[0], prediction.yes_cost + (int16_t)sum[1],
                        prediction.no_cost + (int16_t)sum[2]};
}

/* The chance that odds stand for, in 256ths. */
static inline int chance_of(int odds) {
    static const uint8_t AGAINST[] = {117, 95, 76, 59, 44, 33, 24, 18, 13, 9, 7, 5, 3, 2, 2, 1, 0};
    int step = abs(odds) / (OCTAVE / 2), last = sizeof AGAINST - 1;
    int against = AGAINST[step < last ? step : last];
    return odds > 0 ? 256 - against : against;
}

/* `prediction` is the corrected one, and `cost` the logarithm of the nodes that it really took. */
static inline void corrections_learn(Corrections *corrections, const Traits *traits,
                                     Prediction prediction, bool reaches_goal, int cost) {
    int surprise = 256 * reaches_goal - chance_of(prediction.odds);
    int excess = cost - (reaches_goal ? prediction.yes_cost : prediction.no_cost);
    /* A proof takes the sum of its parts, so a cost that was too low matters more. */
    if (excess < 0) excess /= 2;
    int16_t costs = (int16_t)(excess / 80);
    Correction step = {(int16_t)(surprise * 3 / 8), reaches_goal ? costs : 0,
                       reaches_goal ? 0 : costs};
    Correction whole = step;
    whole[0] = (int16_t)surprise;
    for (int i = 0; i < traits->count; i++)
        corrections->of[traits->of[i]] += i < WHOLE_BOARD_TRAITS ? whole : step;
    corrections->is_used = true;
}

#endif
