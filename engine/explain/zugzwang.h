/* Proves that a waiting threat decides the game. */
#ifndef EXPLAIN_ZUGZWANG_H
#define EXPLAIN_ZUGZWANG_H

#include "explain/walk.h"
#include "request/teaching.h"
#include "solver/worker.h"

/* Whether, from the start of a fresh walk, `owner` can leave the opponent no choice but to play
 * under this threat or to lose at once elsewhere. Winning by a fork in other columns does not
 * count. The owner must have no win at once. False too if the budget runs out. */
bool zugzwang_prove(Walk *walk, Worker *worker, Player owner, Cell threat);

#endif
