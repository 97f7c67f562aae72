/* Positions for the prover to solve while its student listens. */
#ifndef TRAIN_TUTOR_EXERCISES_H
#define TRAIN_TUTOR_EXERCISES_H

#include "api/engine.h"
#include "train/tutor/notebook.h"

/* Plays a game on some board, and solves ever earlier positions of it until one is too hard. None
 * gets more than `most_nodes`. Returns the nodes that all this took. */
uint64_t exercise(Engine *engine, Notebook *notebook, uint64_t most_nodes);

#endif
