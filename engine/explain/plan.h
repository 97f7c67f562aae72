/* Plans: pairings that a person can follow to the end of the game, and the short lines that reach
 * one. checker/README.md has the rules of a pairing. */
#ifndef EXPLAIN_PLAN_H
#define EXPLAIN_PLAN_H

#include "checker/pairing.h"
#include "explain/walk.h"
#include "request/teaching.h"
#include "solver/worker.h"

typedef struct {
    Player owner;
    bool wins;           /* or else it only holds the draw */
    Variation variation; /* to `board`, on which the owner has just moved */
    Board board;
    /* If it has claims, it pairs every playable cell, so that the owner never has to choose. */
    Pairing pairing;
} GamePlan;

/* Looks for a plan of `owner` that `wins`, from the start of a fresh walk. The owner makes at most
 * `moves` moves to reach it, and as few as will do against any defence. The variation has the
 * defence that delays it longest. Only more than one move takes any budget. */
bool plan_find(Walk *walk, Worker *worker, int moves, GamePlan *plan);

/* The line that the claims of a winning plan complete, and its cells that are still empty. */
CellLine plan_line(const GamePlan *plan, Cells *missing);

#endif
