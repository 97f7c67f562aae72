/* Which moves the alpha-beta tries first, and how much depth the others deserve. */
#ifndef SEARCH_ORDERING_H
#define SEARCH_ORDERING_H

#include "eval/features.h"

enum { FULL_HISTORY = 1 << 12, HISTORY_PER_SCORE = 32, FIRST_SCORE = 1 << 24 };

/* A move's ordering score is the network's policy, corrected by history. */
typedef struct {
    int count, best_score;
    struct {
        int cell, score;
    } of[MAX_SIDE]; /* the most promising first */
} OrderedMoves;

/* Fills `moves`, which has none. `first` goes before all, if it is among `cells`. */
static inline void order_moves(OrderedMoves *moves, const Position *pos, CellSet cells, Move first,
                               const int policy[MAX_SIDE], const int16_t history[MAX_CELLS]) {
    moves->best_score = INT32_MIN;
    for (; cells; cells &= cells - 1) {
        int cell = lowest_cell(cells), place = moves->count++;
        Move move = position_move(pos, cell);
        int score = policy[move] + history[cell] / HISTORY_PER_SCORE;
        if (score > moves->best_score) moves->best_score = score;
        if (move == first) score = FIRST_SCORE;
        for (; place > 0 && moves->of[place - 1].score < score; place--)
            moves->of[place] = moves->of[place - 1];
        moves->of[place].cell = cell;
        moves->of[place].score = score;
    }
}

/* Rewards the move that cut off, at the cost of those that were tried before it. */
static inline void update_history(int16_t *history, const OrderedMoves *moves, int index,
                                  int depth) {
    int step = 16 * at_most(depth, 16);
    for (int i = 0; i <= index; i++) {
        int16_t *entry = &history[moves->of[i].cell];
        *entry += (i == index ? step : -step) - *entry * step / FULL_HISTORY;
    }
}

static inline int log2_of(int number) { return 31 - __builtin_clz(number); }

/* How much less promising the `index`th move is than the best. */
static inline int doubt_of(const OrderedMoves *moves, int index) {
    return moves->best_score - moves->of[index].score;
}

/* Late and doubtful moves are searched less far, the more so the more depth is left. */
static inline int reduction_of(const OrderedMoves *moves, int index, int depth, bool forces) {
    int sixteenths = 8 + log2_of(depth) * (4 * log2_of(index + 1) + doubt_of(moves, index) / 16);
    int plies = sixteenths / 16 - forces;
    return plies < 0 ? 0 : at_most(plies, depth);
}

#endif
