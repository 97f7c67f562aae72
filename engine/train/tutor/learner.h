/* The guide in floating point, and its gradient descent. */
#ifndef TRAIN_TUTOR_LEARNER_H
#define TRAIN_TUTOR_LEARNER_H

#include "eval/guide.h"
#include "train/tutor/notebook.h"

typedef GUIDE_WEIGHTS(float) FloatGuide;

/* Of recent gradients. */
typedef struct {
    FloatGuide mean, square;
} Moments;

typedef struct {
    FloatGuide weights, gradient, family_gradient;
    Moments of_rows, of_families;
} Learner;

/* Averages over the lessons, in bits. */
typedef struct {
    double surprise;   /* the cross-entropy of the result */
    double cost_error; /* the root of the mean square */
} Losses;

/* Starts from `network`, or if that is NULL from random weights. The learner must be all zero. */
void learner_init(Learner *learner, const GuideNetwork *network, Random *random);

/* Learns from `count` lessons, drawn at random. */
Losses learner_study(Learner *learner, Notebook *notebook, size_t count, float rate);

void learner_quantise(const Learner *learner, GuideNetwork *network);

#endif
