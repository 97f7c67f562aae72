/* How much a score that an engine reports is worth. */
#ifndef GAME_SCORE_KIND_H
#define GAME_SCORE_KIND_H

typedef enum {
    SCORE_NONE,     /* there is no score, or only a bound */
    SCORE_ESTIMATE, /* in centipawns */
    SCORE_DECIDED,  /* the winner is proven, the distance is not: 1 or -1 */
    SCORE_EXACT,    /* as in game/score.h; 0 is a proven draw */
} ScoreKind;

#endif
