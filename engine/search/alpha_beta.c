#include "search/alpha_beta.h"

#include <assert.h>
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

void alpha_beta_init(AlphaBeta *ab, const Board *board, Manner manner, Budget *budget) {
    evaluation_prepare(&ab->pos, board, manner.valuation);
    if (manner.network) live_lines_init(&ab->live, &ab->pos);
    search_tt_init(&ab->tt);
    ab->manner = manner;
    ab->board = board;
    ab->budget = budget;
    ab->proven = 0;
    memset(ab->history, 0, sizeof ab->history);
}

void alpha_beta_destroy(AlphaBeta *ab) { search_tt_destroy(&ab->tt); }

static bool must_stop(AlphaBeta *ab) {
    Budget *budget = ab->budget;
    if (budget->nodes % NODES_BETWEEN_POLLS == 0 || !budget_nodes_left(budget))
        ab->stopped = ab->may_stop && budget_is_spent(budget);
    if (!ab->stopped && budget_nodes_left(budget)) budget->nodes++;
    return ab->stopped;
}

static int value_of_win_in(const Position *pos, int plies) {
    return MAX_ESTIMATE + score_of_win_at(pos->geometry, pos->now.ply + plies);
}

static int correct(const AlphaBeta *ab, int estimate) {
    Features features;
    Activations activations;
    features_extract(&ab->live, &ab->pos, estimate, &features);
    float log_odds = network_run(ab->manner.network, &features, &activations);
    return (int)(CENTIPAWNS_OF_LOG_ODDS * log_odds);
}

/* The difference of two draws, so that small errors are the most common. */
static int misjudgement(const AlphaBeta *ab) {
    const Manner *manner = &ab->manner;
    uint64_t dice = key_hash(position_key(&ab->pos), manner->seed);
    return ((int)(uint16_t)dice - (int)(uint16_t)(dice >> 16)) * manner->misjudgement / 0x10000;
}

static int judge(const AlphaBeta *ab) {
    const Manner *manner = &ab->manner;
    int value = evaluate(&ab->pos, manner->valuation);
    if (manner->network) value = correct(ab, value);
    if (manner->misjudgement) value += misjudgement(ab);
    return value > MAX_ESTIMATE ? MAX_ESTIMATE : value < -MAX_ESTIMATE ? -MAX_ESTIMATE : value;
}

/* Those that do not lose at once. If all do, one stands for them: a block, if there is one. */
static Bitboard sensible_moves(const Position *pos, Bitboard playable) {
    Bitboard against = pos->now.threats[!position_mover(pos)];
    Bitboard moves = playable & against ? playable & against : playable;
    Bitboard safe = moves & ~(against >> 1);
    return safe && !(playable & against) ? safe : moves & -moves;
}

static Moves order_moves(const AlphaBeta *ab, Bitboard cells, int first) {
    const Position *pos = &ab->pos;
    Moves moves = {0};
    int promises[MAX_SIDE];
    for (; cells; cells &= cells - 1) {
        int cell = lowest_cell(cells), place = moves.count++;
        int promise = cell == first
                          ? INT32_MAX
                          : position_gain(pos, cell) +
                                ab->history[position_mover(pos)][cell] / HISTORY_PER_CENTIPAWN;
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
static void update_history(AlphaBeta *ab, const Moves *moves, int index, int depth) {
    int *history = ab->history[position_mover(&ab->pos)];
    int step = depth < 16 ? 16 * depth : 256;
    for (int i = 0; i <= index; i++) {
        int *entry = &history[moves->cells[i]];
        *entry += (i == index ? step : -step) - *entry * step / FULL_HISTORY;
    }
}

static int search(AlphaBeta *ab, int depth, int alpha, int beta, Variation *variation);

/* The value of the move just made, which is the `index`th to be tried. All but the first are
 * expected to fail, and get the full window and depth only when they do not. */
static int search_move(AlphaBeta *ab, int index, int depth, int alpha, int beta, Variation *rest) {
    const Position *pos = &ab->pos;
    bool forces = pos->now.threats[!position_mover(pos)] & position_playable(pos);
    int value = alpha + 1;
    if (ab->manner.selective && index >= UNREDUCED_MOVES && depth >= 2 && !forces) {
        int reduction = 1 + (index + depth >= 8) + (index >= 3 && depth >= 8);
        value = -search(ab, depth - reduction, -alpha - 1, -alpha, NULL);
    }
    if (value > alpha && (index > 0 || !rest)) value = -search(ab, depth, -alpha - 1, -alpha, NULL);
    if (value > alpha && rest) value = -search(ab, depth, -beta, -alpha, rest);
    return value;
}

/* Returns the best value and its cell; after a stop, of the moves that were finished. */
static int search_moves(AlphaBeta *ab, Bitboard cells, int *best_cell, int depth, int alpha,
                        int beta, Variation *variation) {
    Position *pos = &ab->pos;
    State before = pos->now;
    Moves moves = order_moves(ab, cells, *best_cell);
    bool extends = ab->manner.selective && moves.count == 1;
    int best = -BEYOND_ANY_VALUE;
    for (int index = 0; index < moves.count && alpha < beta; index++) {
        int cell = moves.cells[index];
        Variation rest;
        rest.length = 0;
        position_play(pos, cell);
        int value = search_move(ab, index, depth - !extends, alpha, beta, variation ? &rest : NULL);
        position_undo(pos, cell, &before);
        if (ab->stopped) break;
        if (value > best) best = value;
        if (value <= alpha) continue;
        alpha = value;
        *best_cell = cell;
        if (value >= beta && moves.count > 1) update_history(ab, &moves, index, depth);
        if (!variation) continue;
        variation->moves[0] = pos->cells[cell].column;
        memcpy(variation->moves + 1, rest.moves, rest.length * sizeof(Move));
        variation->length = rest.length + 1;
    }
    return best;
}

static bool wins_at_once(const Position *pos, Bitboard playable, Variation *variation) {
    Bitboard wins = playable & pos->now.threats[position_mover(pos)];
    if (wins && variation)
        variation->moves[variation->length++] = pos->cells[lowest_cell(wins)].column;
    return wins;
}

static bool settles(const SearchEntry *entry, int depth, int beta) {
    if (entry->value >= beta)
        return entry->is_lower_bound && (entry->depth >= depth || entry->value > MAX_ESTIMATE);
    return entry->is_upper_bound && (entry->depth >= depth || entry->value < -MAX_ESTIMATE);
}

/* With no `variation` the window is null. Only then are short cuts taken, so that a variation is
 * whole. None of them passes over a move and yet returns a win or a loss. */
static int search(AlphaBeta *ab, int depth, int alpha, int beta, Variation *variation) {
    assert(depth >= 0 && alpha < beta && (variation || beta == alpha + 1));
    const Position *pos = &ab->pos;
    Bitboard playable = position_playable(pos);
    if (must_stop(ab) || !playable) return 0;
    if (wins_at_once(pos, playable, variation)) return value_of_win_in(pos, 1);
    if (!variation && value_of_win_in(pos, 3) <= alpha && alpha >= MAX_ESTIMATE) return alpha;

    Bitboard moves = sensible_moves(pos, playable);
    bool selective = ab->manner.selective, is_forced = !(moves & (moves - 1));
    int cell = NO_CELL;
    if (depth == 0 && !(selective && is_forced)) return judge(ab);
    if (is_forced) return search_moves(ab, moves, &cell, depth, alpha, beta, variation);

    Bitboard key = position_key(pos);
    const SearchEntry *entry = search_tt_find(&ab->tt, key);
    if (entry && !variation && settles(entry, depth, beta)) return entry->value;
    if (selective && !variation && depth <= FUTILE_DEPTH && abs(beta) < MAX_ESTIMATE) {
        int value = judge(ab) - FUTILITY_MARGIN * depth;
        if (value >= beta) return value;
    }
    cell = entry ? entry->cell : NO_CELL;
    int value = search_moves(ab, moves, &cell, depth, alpha, beta, variation);
    if (ab->stopped) return 0;
    search_tt_store(
        &ab->tt, key,
        (SearchEntry){.value = value,
                      .depth = depth,
                      .cell = cell == NO_CELL ? pos->geometry.height : cell, /* a spare bit */
                      .is_lower_bound = value > alpha,
                      .is_upper_bound = value < beta});
    return value;
}

static Score score_of_value(const AlphaBeta *ab, int value, int depth) {
    bool selective = ab->manner.selective;
    if (abs(value) <= MAX_ESTIMATE) {
        bool sees_the_end = !selective && depth >= position_empty_cells(&ab->pos);
        return (Score){sees_the_end ? SCORE_EXACT : SCORE_ESTIMATE, value};
    }
    int sign = value > 0 ? 1 : -1, score = value - sign * MAX_ESTIMATE;
    bool is_shortest = !selective || score_plies_left(ab->board, score) <= SURE_PLIES;
    return is_shortest ? (Score){SCORE_EXACT, score} : (Score){SCORE_OUTCOME, sign};
}

/* Updates `report` for the best move in `columns`, and returns its value, or BEYOND_ANY_VALUE if
 * the budget ran out too soon. A selective search makes do with the moves that it has finished. */
static int search_root(AlphaBeta *ab, MoveSet columns, int depth, Report *report) {
    const Position *pos = &ab->pos;
    Bitboard playable = 0;
    int first = NO_CELL;
    for (Move column = 0; column < pos->geometry.width; column++) {
        if (!(columns >> column & 1)) continue;
        Bitboard cell = position_playable(pos) & position_column(pos, column);
        playable |= cell;
        if (report->length && report->variation[0] == column) first = lowest_cell(cell);
    }
    if (must_stop(ab)) return BEYOND_ANY_VALUE;
    Variation variation = {0};
    int value = wins_at_once(pos, playable, &variation)
                    ? value_of_win_in(pos, 1)
                    : search_moves(ab, sensible_moves(pos, playable), &first, depth,
                                   -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE, &variation);
    if (ab->stopped && (!ab->manner.selective || value < -MAX_ESTIMATE)) return BEYOND_ANY_VALUE;
    report->depth = depth;
    report->score = score_of_value(ab, value, depth);
    report->length = variation.length;
    memcpy(report->variation, variation.moves, variation.length * sizeof(Move));
    return value;
}

bool alpha_beta_search(AlphaBeta *ab, MoveSet columns, int depth, Report *reports, int count) {
    ab->may_stop = depth > 1;
    ab->stopped = false;
    Report ranked[MAX_SIDE];
    int values[MAX_SIDE] = {0};
    for (int line = 0; line < count; line++) {
        Report report = reports[line];
        int value = search_root(ab, columns, depth, &report), place = line;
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
    ab->proven = beyond <= 0 ? 0 : values[0] > 0 ? beyond : -beyond;
    return true;
}
