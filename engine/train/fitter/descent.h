/* Trains the network by gradient descent (Adam) on recent lessons. */
#ifndef TRAIN_FITTER_DESCENT_H
#define TRAIN_FITTER_DESCENT_H

#include "train/fitter/self_play.h"

typedef struct Descent Descent;

/* Starts from these weights, or with NULL from random ones, and will get no more than so many
 * lessons. Returns NULL if there is not enough memory. free() destroys it. */
Descent *descent_create(uint64_t seed, const Network *start, double most_lessons);

void descent_remember(Descent *descent, const Lesson *lesson, const FeatureTables *features);

/* Learns from about `count` of the remembered lessons, and returns their mean squared error. */
float descent_learn(Descent *descent, uint64_t count, float rate);

/* The present weights. They last until the next call. */
const Network *descent_quantise(Descent *descent);

#endif
