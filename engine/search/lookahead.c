#include "search/lookahead.h"

#include <stdlib.h>
#include <string.h>

#include "rules/score.h"

/* A value is an estimate, or MAX_ESTIMATE plus the score of a win, or the negative of that. */
enum { BEYOND_ANY_VALUE = 2 * MAX_ESTIMATE, NODES_BETWEEN_POLLS = 256 };

typedef struct {
    int length;
    uint8_t moves[MAX_CELLS];
} Variation;

void lookahead_init(Lookahead *lookahead, const Board *board, Budget *budget) {
    tally_init(&lookahead->tally, board);
    lookahead->budget = budget;
    memset(lookahead->history, 0, sizeof lookahead->history);
}

static bool must_stop(Lookahead *lookahead) {
    Budget *budget = lookahead->budget;
    if (budget->nodes % NODES_BETWEEN_POLLS == 0 || !budget_nodes_left(budget))
        lookahead->stopped = lookahead->may_stop && budget_is_spent(budget);
    if (!lookahead->stopped && budget_nodes_left(budget)) budget->nodes++;
    return lookahead->stopped;
}

static uint64_t *history_of(Lookahead *lookahead, int column) {
    const Tally *tally = &lookahead->tally;
    int cell = column * tally->geometry.height + tally->heights[column];
    return &lookahead->history[tally->ply % 2][cell];
}

/* By history, and from the centre outwards where that is silent. */
static int most_promising(Lookahead *lookahead, uint32_t columns) {
    int best = NO_COLUMN, width = lookahead->tally.geometry.width;
    uint64_t best_promise = 0;
    for (int column = 0; column < width; column++) {
        if (!(columns >> column & 1)) continue;
        uint64_t promise = *history_of(lookahead, column) + width - abs(2 * column + 1 - width);
        if (promise <= best_promise) continue;
        best = column;
        best_promise = promise;
    }
    return best;
}

/* Alpha-beta over the open `columns`, with `first` tried first if it is among them. */
static int search(Lookahead *lookahead, uint32_t columns, int first, int depth, int alpha, int beta,
                  Variation *variation) {
    Tally *tally = &lookahead->tally;
    variation->length = 0;
    if (must_stop(lookahead) || !columns) return 0;
    uint32_t wins = columns & tally_winning_columns(tally, tally->ply % 2);
    if (wins) {
        variation->moves[variation->length++] = most_promising(lookahead, wins);
        return MAX_ESTIMATE + score_of_win_at(tally->geometry, tally->ply + 1);
    }
    if (depth == 0) return tally_evaluate(tally);
    uint32_t blocks = columns & tally_winning_columns(tally, 1 - tally->ply % 2);
    if (blocks) columns = blocks;

    int best = -BEYOND_ANY_VALUE;
    while (columns && best < beta) {
        bool has_first = first != NO_COLUMN && columns >> first & 1;
        int column = has_first ? first : most_promising(lookahead, columns);
        columns &= ~(1U << column);
        Variation rest;
        tally_play(tally, column);
        int value = -search(lookahead, tally_open_columns(tally), NO_COLUMN, depth - 1, -beta,
                            -(best > alpha ? best : alpha), &rest);
        tally_undo(tally, column);
        if (lookahead->stopped) return 0;
        if (value <= best) continue;
        best = value;
        variation->moves[0] = column;
        memcpy(variation->moves + 1, rest.moves, rest.length);
        variation->length = rest.length + 1;
        if (best >= beta) *history_of(lookahead, column) += depth * depth;
    }
    return best;
}

/* Every line is searched to the same depth, so a win that shows up is the shortest. */
static Score score_of_value(int value, bool sees_the_end) {
    if (value > MAX_ESTIMATE) return (Score){SCORE_EXACT, value - MAX_ESTIMATE};
    if (value < -MAX_ESTIMATE) return (Score){SCORE_EXACT, value + MAX_ESTIMATE};
    return (Score){sees_the_end ? SCORE_EXACT : SCORE_ESTIMATE, value};
}

bool lookahead_search(Lookahead *lookahead, uint32_t columns, int depth, Report *report) {
    const Tally *tally = &lookahead->tally;
    lookahead->may_stop = depth > 1;
    lookahead->stopped = false;
    Variation variation;
    int first = report->length ? report->variation[0] : NO_COLUMN;
    int value =
        search(lookahead, columns, first, depth, -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE, &variation);
    if (lookahead->stopped) return false;
    report->depth = depth;
    report->score = score_of_value(value, tally->ply + depth >= geometry_cells(tally->geometry));
    report->length = variation.length;
    memcpy(report->variation, variation.moves, variation.length);
    return true;
}
