/* Trains a network, from random weights, by gradient descent (Adam) on its own recent games. */
#ifndef TRAIN_FITTER_DESCENT_H
#define TRAIN_FITTER_DESCENT_H

#include "train/fitter/self_play.h"

/* Prints entry `index` of FITTED_NETWORKS. */
void fit_network(const Course *course, int index);

#endif
