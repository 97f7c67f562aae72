/* Games of the alpha-beta against itself, as lessons for the network. */
#ifndef TRAIN_FITTER_SELF_PLAY_H
#define TRAIN_FITTER_SELF_PLAY_H

#include "base/random.h"
#include "fourfold.h"
#include "search/alpha_beta.h"

typedef struct {
    Position pos;
    float target; /* the expected result of the side to move, from 0 to 1 */
    Move best;
    MoveSet choices; /* the moves that do not lose at once */
} Lesson;

typedef struct {
    Evaluator evaluator;
    SearchTT tt;
    Engine *solver;
    Random random;
    uint64_t nodes; /* for each move */
} SelfPlayer;

/* Plays a game on the evaluator's board, from a random opening to a proof, and returns the number
 * of lessons. Forced moves give none, since the network is not asked about them. */
int self_play(SelfPlayer *player, Lesson lessons[MAX_CELLS]);

float logistic(float log_odds);

#endif
