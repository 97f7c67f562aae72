#include "search/alpha_beta.h"

#include <stdlib.h>
#include <string.h>

#include "game/score.h"

/* A value is an estimate, or MAX_ESTIMATE plus the score of a win, or the negative of that. */
enum { BEYOND_ANY_VALUE = 2 * MAX_ESTIMATE, NO_CELL = -1, NODES_BETWEEN_POLLS = 256 };

enum {
    SURE_PLIES = 4, /* a selective search cannot overlook an end that is nearer than this */
    UNREDUCED_MOVES = 2,
    FUTILE_DEPTH = 4,     /* this near the horizon, a lead is taken on trust */
    FUTILITY_MARGIN = 40, /* if it is this much for each ply left */
    FULL_HISTORY = 1 << 12,
    HISTORY_PER_CENTIPAWN = 64,
};

typedef struct {
    int length;
    Move moves[MAX_CELLS];
} Variation;

typedef struct {
    int count;
    int cells[MAX_SIDE]; /* the most promising first */
} Moves;

void lookahead_init(Lookahead *lookahead, const Board *board, Manner manner, Budget *budget) {
    evaluation_prepare(&lookahead->tally, board, manner.valuation);
    if (manner.network) surveyor_init(&lookahead->surveyor, &lookahead->tally);
    memo_init(&lookahead->memo);
    lookahead->manner = manner;
    lookahead->board = board;
    lookahead->budget = budget;
    lookahead->proven = 0;
    memset(lookahead->history, 0, sizeof lookahead->history);
}

void lookahead_destroy(Lookahead *lookahead) { memo_destroy(&lookahead->memo); }

static bool must_stop(Lookahead *lookahead) {
    Budget *budget = lookahead->budget;
    if (budget->nodes % NODES_BETWEEN_POLLS == 0 || !budget_nodes_left(budget))
        lookahead->stopped = lookahead->may_stop && budget_is_spent(budget);
    if (!lookahead->stopped && budget_nodes_left(budget)) budget->nodes++;
    return lookahead->stopped;
}

static int value_of_win_in(const Tally *tally, int plies) {
    return MAX_ESTIMATE + score_of_win_at(tally->geometry, tally->now.ply + plies);
}

static int correct(const Lookahead *lookahead, int estimate) {
    Survey survey;
    Activations activations;
    survey_position(&lookahead->surveyor, &lookahead->tally, estimate, &survey);
    float log_odds = network_run(lookahead->manner.network, &survey, &activations);
    return (int)(CENTIPAWNS_OF_LOG_ODDS * log_odds);
}

/* The difference of two draws, so that small errors are the most common. */
static int misjudgement(const Lookahead *lookahead) {
    const Manner *manner = &lookahead->manner;
    uint64_t dice = memo_hash(tally_key(&lookahead->tally), manner->seed);
    return ((int)(uint16_t)dice - (int)(uint16_t)(dice >> 16)) * manner->misjudgement / 0x10000;
}

static int judge(const Lookahead *lookahead) {
    const Manner *manner = &lookahead->manner;
    int value = evaluate(&lookahead->tally, manner->valuation);
    if (manner->network) value = correct(lookahead, value);
    if (manner->misjudgement) value += misjudgement(lookahead);
    return value > MAX_ESTIMATE ? MAX_ESTIMATE : value < -MAX_ESTIMATE ? -MAX_ESTIMATE : value;
}

/* Those that do not lose at once. If all do, one stands for them: a block, if there is one. */
static Cells sensible_moves(const Tally *tally, Cells playable) {
    Cells against = tally->now.threats[!tally_mover(tally)];
    Cells moves = playable & against ? playable & against : playable;
    Cells safe = moves & ~(against >> 1);
    return safe && !(playable & against) ? safe : moves & -moves;
}

static Moves order_moves(const Lookahead *lookahead, Cells cells, int first) {
    const Tally *tally = &lookahead->tally;
    Moves moves = {0};
    int promises[MAX_SIDE];
    for (; cells; cells &= cells - 1) {
        int cell = lowest_cell(cells), place = moves.count++;
        int promise = cell == first
                          ? INT32_MAX
                          : tally_gain(tally, cell) + lookahead->history[tally_mover(tally)][cell] /
                                                          HISTORY_PER_CENTIPAWN;
        for (; place > 0 && promises[place - 1] < promise; place--) {
            promises[place] = promises[place - 1];
            moves.cells[place] = moves.cells[place - 1];
        }
        promises[place] = promise;
        moves.cells[place] = cell;
    }
    return moves;
}

/* Rewards the move that cut off, at the cost of those that were tried before it. */
static void update_history(Lookahead *lookahead, const Moves *moves, int index, int depth) {
    int *history = lookahead->history[tally_mover(&lookahead->tally)];
    int step = depth < 16 ? 16 * depth : 256;
    for (int i = 0; i <= index; i++) {
        int *entry = &history[moves->cells[i]];
        *entry += (i == index ? step : -step) - *entry * step / FULL_HISTORY;
    }
}

static int search(Lookahead *lookahead, int depth, int alpha, int beta, Variation *variation);

/* The value of the move just made, which is the `index`th to be tried. All but the first are
 * expected to fail, and get the full window and depth only when they do not. */
static int search_move(Lookahead *lookahead, int index, int depth, int alpha, int beta,
                       Variation *rest) {
    const Tally *tally = &lookahead->tally;
    bool forces = tally->now.threats[!tally_mover(tally)] & tally_playable(tally);
    int value = alpha + 1;
    if (lookahead->manner.selective && index >= UNREDUCED_MOVES && depth >= 2 && !forces) {
        int reduction = 1 + (index + depth >= 8) + (index >= 3 && depth >= 8);
        value = -search(lookahead, depth - reduction, -alpha - 1, -alpha, NULL);
    }
    if (value > alpha && (index > 0 || !rest))
        value = -search(lookahead, depth, -alpha - 1, -alpha, NULL);
    if (value > alpha && rest) value = -search(lookahead, depth, -beta, -alpha, rest);
    return value;
}

/* Returns the best value and its cell; after a stop, of the moves that were finished. */
static int search_moves(Lookahead *lookahead, Cells cells, int *best_cell, int depth, int alpha,
                        int beta, Variation *variation) {
    Tally *tally = &lookahead->tally;
    Stand before = tally->now;
    Moves moves = order_moves(lookahead, cells, *best_cell);
    bool extends = lookahead->manner.selective && moves.count == 1;
    int best = -BEYOND_ANY_VALUE;
    for (int index = 0; index < moves.count && alpha < beta; index++) {
        int cell = moves.cells[index];
        Variation rest;
        rest.length = 0;
        tally_play(tally, cell);
        int value =
            search_move(lookahead, index, depth - !extends, alpha, beta, variation ? &rest : NULL);
        tally_undo(tally, cell, &before);
        if (lookahead->stopped) break;
        if (value > best) best = value;
        if (value <= alpha) continue;
        alpha = value;
        *best_cell = cell;
        if (value >= beta && moves.count > 1) update_history(lookahead, &moves, index, depth);
        if (!variation) continue;
        variation->moves[0] = tally->cells[cell].column;
        memcpy(variation->moves + 1, rest.moves, rest.length * sizeof(Move));
        variation->length = rest.length + 1;
    }
    return best;
}

static bool wins_at_once(const Tally *tally, Cells playable, Variation *variation) {
    Cells wins = playable & tally->now.threats[tally_mover(tally)];
    if (wins && variation)
        variation->moves[variation->length++] = tally->cells[lowest_cell(wins)].column;
    return wins;
}

static bool settles(const Note *note, int depth, int beta) {
    if (note->value >= beta)
        return note->is_lower_bound && (note->depth >= depth || note->value > MAX_ESTIMATE);
    return note->is_upper_bound && (note->depth >= depth || note->value < -MAX_ESTIMATE);
}

/* With no `variation` the window is null. Only then are short cuts taken, so that a variation is
 * whole. None of them passes over a move and yet returns a win or a loss. */
static int search(Lookahead *lookahead, int depth, int alpha, int beta, Variation *variation) {
    const Tally *tally = &lookahead->tally;
    Cells playable = tally_playable(tally);
    if (must_stop(lookahead) || !playable) return 0;
    if (wins_at_once(tally, playable, variation)) return value_of_win_in(tally, 1);
    if (!variation && value_of_win_in(tally, 3) <= alpha && alpha >= MAX_ESTIMATE) return alpha;

    Cells moves = sensible_moves(tally, playable);
    bool selective = lookahead->manner.selective, is_forced = !(moves & (moves - 1));
    int cell = NO_CELL;
    if (depth == 0 && !(selective && is_forced)) return judge(lookahead);
    if (is_forced) return search_moves(lookahead, moves, &cell, depth, alpha, beta, variation);

    Cells key = tally_key(tally);
    const Note *note = memo_find(&lookahead->memo, key);
    if (note && !variation && settles(note, depth, beta)) return note->value;
    if (selective && !variation && depth <= FUTILE_DEPTH && abs(beta) < MAX_ESTIMATE) {
        int value = judge(lookahead) - FUTILITY_MARGIN * depth;
        if (value >= beta) return value;
    }
    cell = note ? note->cell : NO_CELL;
    int value = search_moves(lookahead, moves, &cell, depth, alpha, beta, variation);
    if (lookahead->stopped) return 0;
    memo_store(&lookahead->memo, key,
               (Note){.value = value,
                      .depth = depth,
                      .cell = cell == NO_CELL ? tally->geometry.height : cell, /* a spare bit */
                      .is_lower_bound = value > alpha,
                      .is_upper_bound = value < beta});
    return value;
}

static Score score_of_value(const Lookahead *lookahead, int value, int depth) {
    bool selective = lookahead->manner.selective;
    if (abs(value) <= MAX_ESTIMATE) {
        bool sees_the_end = !selective && depth >= tally_empty_cells(&lookahead->tally);
        return (Score){sees_the_end ? SCORE_EXACT : SCORE_ESTIMATE, value};
    }
    int sign = value > 0 ? 1 : -1, score = value - sign * MAX_ESTIMATE;
    bool is_shortest = !selective || score_plies_left(lookahead->board, score) <= SURE_PLIES;
    return is_shortest ? (Score){SCORE_EXACT, score} : (Score){SCORE_OUTCOME, sign};
}

/* Updates `report` for the best move in `columns`, and returns its value, or BEYOND_ANY_VALUE if
 * the budget ran out too soon. A selective search makes do with the moves that it has finished. */
static int search_root(Lookahead *lookahead, uint32_t columns, int depth, Report *report) {
    const Tally *tally = &lookahead->tally;
    Cells playable = 0;
    int first = NO_CELL;
    for (int column = 0; column < tally->geometry.width; column++) {
        if (!(columns >> column & 1)) continue;
        Cells cell = tally_playable(tally) & tally_column(tally, column);
        playable |= cell;
        if (report->length && report->variation[0] == column) first = lowest_cell(cell);
    }
    if (must_stop(lookahead)) return BEYOND_ANY_VALUE;
    Variation variation = {0};
    int value = wins_at_once(tally, playable, &variation)
                    ? value_of_win_in(tally, 1)
                    : search_moves(lookahead, sensible_moves(tally, playable), &first, depth,
                                   -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE, &variation);
    if (lookahead->stopped && (!lookahead->manner.selective || value < -MAX_ESTIMATE))
        return BEYOND_ANY_VALUE;
    report->depth = depth;
    report->score = score_of_value(lookahead, value, depth);
    report->length = variation.length;
    memcpy(report->variation, variation.moves, variation.length * sizeof(Move));
    return value;
}

bool lookahead_search(Lookahead *lookahead, uint32_t columns, int depth, Report *reports,
                      int count) {
    lookahead->may_stop = depth > 1;
    lookahead->stopped = false;
    Report ranked[MAX_SIDE];
    int values[MAX_SIDE] = {0};
    for (int line = 0; line < count; line++) {
        Report report = reports[line];
        int value = search_root(lookahead, columns, depth, &report), place = line;
        if (value == BEYOND_ANY_VALUE) return false;
        columns &= ~(1U << report.variation[0]);
        /* A selective search may think better of a move at the second look. */
        for (; place > 0 && values[place - 1] < value; place--) {
            values[place] = values[place - 1];
            ranked[place] = ranked[place - 1];
        }
        values[place] = value;
        ranked[place] = report;
    }
    memcpy(reports, ranked, count * sizeof *reports);
    int beyond = abs(values[0]) - MAX_ESTIMATE;
    lookahead->proven = beyond <= 0 ? 0 : values[0] > 0 ? beyond : -beyond;
    return true;
}
