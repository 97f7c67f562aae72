/* The network in floating point, and its training by gradient descent (Adam) on recent lessons. */
#ifndef TRAIN_FITTER_DESCENT_H
#define TRAIN_FITTER_DESCENT_H

#include "train/fitter/self_play.h"

typedef struct Descent Descent;

/* With random weights. NULL if there is not enough memory. free() destroys it. */
Descent *descent_create(uint64_t seed);

void descent_remember(Descent *descent, const Lesson *lesson, const Prospects *prospects);

/* Learns from about `count` of the remembered lessons, and returns their mean squared error. */
float descent_learn(Descent *descent, uint64_t count, float rate);

void descent_quantise(const Descent *descent, Network *network);

#endif
