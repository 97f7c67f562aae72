/* A small search on the array rules: a board, a transposition table and a budget. The solver knows
 * only who wins, so the searches that prove how are made of this. */
#ifndef EXPLAIN_WALK_H
#define EXPLAIN_WALK_H

#include "game/board.h"
#include "solver/worker.h"

enum { WALK_TABLE_BITS = 15 };

/* Identifies a position exactly, among those that follow from the start. */
typedef unsigned __int128 WalkKey;

typedef struct {
    Board board;
    WalkKey key;
    Budget *budget;
    bool is_cut_short;
    WalkKey keys[1 << WALK_TABLE_BITS];
    uint8_t values[1 << WALK_TABLE_BITS];
} Walk;

void walk_start(Walk *walk, const Board *board, Budget *budget);
void walk_play(Walk *walk, Move move);
void walk_undo(Walk *walk, Move move);

/* Counts a node. False from the moment at which the budget is spent. */
bool walk_may_go_on(Walk *walk);

/* One of the moves that reaches the goal, by the solver; NO_MOVE if none does, or time runs out. */
Move walk_find_move(Walk *walk, Worker *worker, MoveSet moves, int goal);

/* What was last stored for this position, or 0. */
int walk_probe(const Walk *walk);
void walk_store(Walk *walk, uint8_t value);

#endif
