/* Looks for a pairing, which ends a branch of a certificate or gives a person a plan. */
#ifndef PAIRING_FINDER_H
#define PAIRING_FINDER_H

#include "checker/ceded.h"

/* The pairs that it gives are those besides the standing claims. */
bool pairing_find(const Board *board, const Ceded *ceded, bool must_win, Pairing *pairing);

#endif
