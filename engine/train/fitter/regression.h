/* Fits the evaluation's weights, from nothing. After each round of games it takes one Newton step
 * of a logistic regression, in which the earlier rounds fade. */
#ifndef TRAIN_FITTER_REGRESSION_H
#define TRAIN_FITTER_REGRESSION_H

#include "train/fitter/self_play.h"

/* Prints entry `index` of FITTED_VALUATIONS. */
void fit_valuation(const Course *course, int index);

#endif
