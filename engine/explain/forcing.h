/* Runs of threats: each move of the attacker threatens to win at once, so that the defender has no
 * choice, and the last one wins. */
#ifndef EXPLAIN_FORCING_H
#define EXPLAIN_FORCING_H

#include "explain/walk.h"
#include "request/teaching.h"

/* Finds the shortest run from the start of a fresh walk, with the defender's blocks. If the
 * attacker has just moved, it starts with a block. False if there is none, or no budget left. */
bool forcing_find_run(Walk *walk, Player attacker, Variation *run);

#endif
