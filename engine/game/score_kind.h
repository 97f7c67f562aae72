/* A score as an engine reports it: an estimate, or more or less of a proof. */
#ifndef GAME_SCORE_KIND_H
#define GAME_SCORE_KIND_H

#include <stdbool.h>

/* From the least certain to the most. */
typedef enum {
    SCORE_NONE,     /* there is no score, or only a bound */
    SCORE_ESTIMATE, /* in centipawns; ours are within +-10000 */
    SCORE_DECIDED,  /* the winner is proven, the distance is not: 1 or -1 */
    SCORE_EXACT,    /* as in game/score.h; 0 is a proven draw */
} ScoreKind;

typedef struct {
    ScoreKind kind;
    int value;
} Score;

static inline bool score_is_proven(Score score) { return score.kind >= SCORE_DECIDED; }

/* The same score for the other player. */
static inline Score score_negated(Score score) { return (Score){score.kind, -score.value}; }

/* A proven result, without how soon it comes. */
static inline Score score_without_distance(Score score) {
    if (score.kind != SCORE_EXACT || score.value == 0) return score;
    return (Score){SCORE_DECIDED, score.value > 0 ? 1 : -1};
}

#endif
