#include "explain/walk.h"

#include <string.h>

#include "base/random.h"
#include "solver/solver.h"

enum { NODES_BETWEEN_POLLS = 256 };

void walk_start(Walk *walk, const Board *board, Budget *budget) {
    walk->board = *board;
    walk->key = 0;
    walk->budget = budget;
    walk->is_cut_short = budget_is_spent(budget);
    memset(walk->values, 0, sizeof walk->values);
}

/* A column is a number in base 2 whose digits are 1 and 2, one for each player. No two stacks give
 * the same number, and the largest fits in height + 1 bits. */
static WalkKey key_of_move(const Board *board, Move move) {
    int bit = move * (board->geometry.height + 1) + board->heights[move];
    return (WalkKey)board_side_to_move(board) << bit;
}

void walk_play(Walk *walk, Move move) {
    walk->key += key_of_move(&walk->board, move);
    board_play(&walk->board, move);
}

void walk_undo(Walk *walk, Move move) {
    board_undo(&walk->board, move);
    walk->key -= key_of_move(&walk->board, move);
}

bool walk_may_go_on(Walk *walk) {
    Budget *budget = walk->budget;
    if (!budget_nodes_left(budget) ||
        (++budget->nodes % NODES_BETWEEN_POLLS == 0 && budget_is_spent(budget)))
        walk->is_cut_short = true;
    return !walk->is_cut_short;
}

Move walk_find_move(Walk *walk, Worker *worker, MoveSet moves, int goal) {
    if (!moves) return NO_MOVE;
    Solution solution;
    solution_init(&solution, &walk->board, moves);
    if (!solver_ask(worker, &solution, goal, walk->budget, UINT64_MAX)) walk->is_cut_short = true;
    return solution.lower >= goal ? solution.move : NO_MOVE;
}

static uint64_t slot_of(WalkKey key) {
    uint64_t high = random_next(&(Random){(uint64_t)(key >> 64)});
    return random_next(&(Random){high ^ (uint64_t)key}) >> (64 - WALK_TABLE_BITS);
}

int walk_probe(const Walk *walk) {
    uint64_t slot = slot_of(walk->key);
    return walk->values[slot] && walk->keys[slot] == walk->key ? walk->values[slot] : 0;
}

void walk_store(Walk *walk, uint8_t value) {
    uint64_t slot = slot_of(walk->key);
    walk->keys[slot] = walk->key;
    walk->values[slot] = value;
}
