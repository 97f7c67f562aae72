/* Looks for a pairing that ends a branch of a certificate. */
#ifndef JOBS_PROOF_PAIRINGS_H
#define JOBS_PROOF_PAIRINGS_H

#include "checker/pairing.h"

bool pairing_find(const Board *board, bool must_win, Pairing *pairing);

#endif
