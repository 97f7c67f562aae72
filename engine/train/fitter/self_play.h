/* Games of the alpha-beta against itself, as lessons for the evaluation. */
#ifndef TRAIN_FITTER_SELF_PLAY_H
#define TRAIN_FITTER_SELF_PLAY_H

#include "base/random.h"
#include "search/alpha_beta.h"

typedef struct {
    long long rounds, games; /* a round has this many games, and then the weights change */
    long long nodes, seed;
} Course;

typedef struct {
    Board board;
    double target; /* the closer's expected result, from 0 to 1 */
} Lesson;

/* Boards of each parity in turn. `index` is that of the valuation that they use. */
Geometry self_play_geometry(int index, long long game);

/* Plays from a random opening, and returns the number of lessons. Positions with a win in one give
 * none, since the evaluation is not asked about them. With a network, a game ends at its proof. */
int self_play(Geometry geometry, Manner manner, uint64_t nodes, Random *random,
              Lesson lessons[MAX_CELLS]);

double logistic(double log_odds);

#endif
