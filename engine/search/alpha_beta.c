#include "search/alpha_beta.h"

#include <assert.h>
#include <string.h>

#include "base/random.h"
#include "game/score.h"
#include "search/ordering.h"

/* A value is an estimate, or MAX_ESTIMATE plus the score of a win, or the negative of that. */
enum { BEYOND_ANY_VALUE = MAX_ESTIMATE + MAX_CELLS, NODES_BETWEEN_POLLS = 256 };

enum {
    SURE_PLIES = 4,       /* a selective search cannot overlook an end that is nearer than this */
    GLIMPSED_WIN = 700,   /* the estimate of a win just past the horizon of a plain search */
    FUTILE_DEPTH = 6,     /* this near the horizon, a lead is taken on trust */
    FUTILITY_MARGIN = 30, /* if it is this much for each ply left */
    PRUNING_DOUBT = 100,  /* a move is skipped if its doubt is more than this for each ply left */
    SHARED_DEPTH = 4,     /* from here on, a move is worth leaving to another thread */
    THREAT_MOVES = 2,     /* past the horizon, so many threats are followed */
    THREAT_MARGIN = 200,  /* unless the side to move is this far behind */
};

typedef struct {
    int length;
    uint8_t moves[MAX_CELLS];
} PrincipalVariation;

typedef struct {
    Accumulator own;
    const Accumulator *latest; /* its own once it has been evaluated, and till then an ancestor's */
    Position pos;
    int policy[MAX_SIDE];
} SearchNode;

static bool must_stop(AlphaBeta *ab) {
    Budget *budget = ab->budget;
    if (budget->nodes % NODES_BETWEEN_POLLS == 0 || !budget_nodes_left(budget))
        ab->stopped = ab->may_stop &&
                      (budget_is_spent(budget) || (ab->dismissed && atomic_load(ab->dismissed)));
    if (!ab->stopped && budget_nodes_left(budget)) budget->nodes++;
    return ab->stopped;
}

static int value_of_win_in(const Position *pos, int plies) {
    Geometry geometry = pos->layout->geometry;
    int ply = geometry_cells(geometry) - pos->empty_cells;
    return MAX_ESTIMATE + score_of_win_at(geometry, ply + plies);
}

/* The difference of two draws, so that small errors are the most common. */
static int misjudgement(const Manner *manner, const Position *pos) {
    Random random = {key_hash(position_key(pos)) + key_hash(manner->seed)};
    uint64_t dice = random_next(&random);
    return ((int)(uint16_t)dice - (int)(uint16_t)(dice >> 16)) * manner->misjudgement / 0x10000;
}

static int evaluate(const AlphaBeta *ab, SearchNode *node, bool with_policy) {
    int value = ab->evaluator->evaluate(ab->evaluator, &node->pos, node->latest, &node->own,
                                        with_policy ? node->policy : NULL);
    node->latest = &node->own;
    return value;
}

static int misjudge(const AlphaBeta *ab, const Position *pos, int value) {
    if (ab->manner.misjudgement) value += misjudgement(&ab->manner, pos);
    return -at_most(-at_most(value, MAX_ESTIMATE), MAX_ESTIMATE);
}

static void prepend(PrincipalVariation *variation, Move move, const PrincipalVariation *rest) {
    if (!variation) return;
    variation->moves[0] = move;
    memcpy(variation->moves + 1, rest->moves, rest->length);
    variation->length = rest->length + 1;
}

static void make_child(const AlphaBeta *ab, SearchNode *child, const SearchNode *node, int cell) {
    __builtin_prefetch(search_tt_bucket(ab->tt, position_key_after(&node->pos, cell)));
    position_play(&child->pos, &node->pos, cell);
    child->latest = node->latest;
}

/* The network has not learnt positions with only one sensible move, so those are played out. A win
 * on the way counts as an estimate: a plain search claims only what lies within its depth. */
static int evaluate_when_quiet(const AlphaBeta *ab, SearchNode *node) {
    CellSet playable = position_playable(&node->pos);
    if (!playable) return 0;
    if (playable & node->pos.threats[position_mover(&node->pos)]) return GLIMPSED_WIN;
    CellSet cells = position_sensible_moves(&node->pos, playable);
    if (!is_single(cells)) return evaluate(ab, node, false);
    SearchNode child;
    make_child(ab, &child, node, lowest_cell(cells));
    return -evaluate_when_quiet(ab, &child);
}

static int search(AlphaBeta *ab, SearchNode *node, int depth, int alpha, int beta,
                  PrincipalVariation *variation);

static int search_only_move(AlphaBeta *ab, const SearchNode *node, int cell, int depth, int alpha,
                            int beta, PrincipalVariation *variation) {
    SearchNode child;
    PrincipalVariation rest;
    make_child(ab, &child, node, cell);
    int value = -search(ab, &child, depth, -beta, -alpha, variation ? &rest : NULL);
    if (variation) prepend(variation, position_move(&node->pos, cell), &rest);
    return value;
}

/* Past the horizon the side to move may rest on the estimate, or go on with a threat. */
static int search_threats(AlphaBeta *ab, SearchNode *node, CellSet cells, int depth, int alpha,
                          int beta, PrincipalVariation *variation) {
    int best = misjudge(ab, &node->pos, evaluate(ab, node, false));
    if (best >= beta || depth <= -THREAT_MOVES || best + THREAT_MARGIN < alpha) return best;
    for (cells = position_forcing_moves(&node->pos, cells); cells && best < beta;
         cells &= cells - 1) {
        PrincipalVariation line;
        if (best > alpha) alpha = best;
        int value = search_only_move(ab, node, lowest_cell(cells), depth - 1, alpha, beta,
                                     variation ? &line : NULL);
        if (value > alpha && variation) *variation = line;
        if (value > best) best = value;
    }
    return best;
}

/* The value of the `index`th move. All but the first are expected to fail, and get the full window
 * and depth only when they do not. */
static int search_move(AlphaBeta *ab, const SearchNode *node, const OrderedMoves *moves, int index,
                       int depth, int alpha, int beta, PrincipalVariation *rest) {
    SearchNode child;
    make_child(ab, &child, node, moves->of[index].cell);
    int value = alpha + 1;
    if (ab->manner.selective && index > 0 && depth > 1) {
        bool forces = child.pos.threats[position_mover(&node->pos)] & position_playable(&child.pos);
        int reduction = reduction_of(moves, index, depth - 1, forces);
        if (reduction) value = -search(ab, &child, depth - 1 - reduction, -alpha - 1, -alpha, NULL);
    }
    if (value > alpha && (index > 0 || !rest))
        value = -search(ab, &child, depth - 1, -alpha - 1, -alpha, NULL);
    if (value > alpha && rest) value = -search(ab, &child, depth - 1, -beta, -alpha, rest);
    return value;
}

/* Returns the best value and its move; after a stop, of the moves that were finished. The node has
 * been evaluated, with its policy. */
static int search_moves(AlphaBeta *ab, const SearchNode *node, CellSet cells, Move *best_move,
                        int depth, int alpha, int beta, PrincipalVariation *variation) {
    OrderedMoves moves = {0};
    int16_t *history = ab->history[position_mover(&node->pos)];
    order_moves(&moves, &node->pos, cells, *best_move, node->policy, history);
    *best_move = position_move(&node->pos, moves.of[0].cell);
    bool may_prune = ab->manner.selective && !variation;
    int best = -BEYOND_ANY_VALUE;
    /* Each move has a second turn, for which it waits if another thread is at it. */
    for (uint32_t turns = (1U << moves.count) - 1; turns && alpha < beta; turns &= turns - 1) {
        int turn = __builtin_ctz(turns), index = turn % MAX_SIDE;
        if (may_prune && best >= -MAX_ESTIMATE && doubt_of(&moves, index) > PRUNING_DOUBT * depth)
            continue;
        CellSet key = position_key_after(&node->pos, moves.of[index].cell);
        bool is_shared = ab->crowd && depth >= SHARED_DEPTH && turn > 0 && turn < MAX_SIDE;
        if (is_shared && !crowd_enter(ab->crowd, key)) {
            turns |= 1U << (MAX_SIDE + index);
            continue;
        }
        PrincipalVariation rest;
        rest.length = 0;
        int value =
            search_move(ab, node, &moves, index, depth, alpha, beta, variation ? &rest : NULL);
        if (is_shared) crowd_leave(ab->crowd, key);
        if (ab->stopped) break;
        if (value > best) best = value;
        if (value <= alpha) continue;
        alpha = value;
        *best_move = position_move(&node->pos, moves.of[index].cell);
        if (value >= beta) update_history(history, &moves, index, depth);
        prepend(variation, *best_move, &rest);
    }
    return best;
}

static bool wins_at_once(const Position *pos, CellSet playable, PrincipalVariation *variation) {
    CellSet wins = playable & pos->threats[position_mover(pos)];
    if (wins && variation)
        variation->moves[variation->length++] = position_move(pos, lowest_cell(wins));
    return wins;
}

static bool settles(SearchEntry entry, int depth, int beta) {
    if (entry.value >= beta)
        return entry.is_lower_bound && (entry.depth >= depth || entry.value > MAX_ESTIMATE);
    return entry.is_upper_bound && (entry.depth >= depth || entry.value < -MAX_ESTIMATE);
}

static bool is_deeper_estimate(SearchEntry entry, int depth) {
    return entry.is_lower_bound && entry.is_upper_bound && entry.depth > depth &&
           abs(entry.value) <= MAX_ESTIMATE;
}

/* With no `variation` the window is null. Most short cuts are taken only then, so that the
 * variation of a win is whole. None of them passes over a move and yet returns a win or a loss. */
static int search(AlphaBeta *ab, SearchNode *node, int depth, int alpha, int beta,
                  PrincipalVariation *variation) {
    assert(alpha < beta && (variation || beta == alpha + 1));
    const Position *pos = &node->pos;
    CellSet playable = position_playable(pos);
    if (variation) variation->length = 0;
    if (must_stop(ab) || !playable) return 0;
    if (wins_at_once(pos, playable, variation)) return value_of_win_in(pos, 1);
    if (!variation && alpha >= MAX_ESTIMATE && value_of_win_in(pos, 3) <= alpha) return alpha;

    CellSet cells = position_sensible_moves(pos, playable);
    bool selective = ab->manner.selective;
    if (depth <= 0 && !selective) return misjudge(ab, pos, evaluate_when_quiet(ab, node));
    if (is_single(cells))
        return search_only_move(ab, node, lowest_cell(cells), depth - !selective, alpha, beta,
                                variation);
    if (depth <= 0) return search_threats(ab, node, cells, depth, alpha, beta, variation);

    SearchEntry entry;
    bool is_known = search_tt_find(ab->tt, position_key(pos), &entry);
    if (is_known && !variation && settles(entry, depth, beta)) return entry.value;
    if (is_known && variation && selective && is_deeper_estimate(entry, depth)) {
        variation->moves[variation->length++] = entry.move;
        return entry.value;
    }
    int least = misjudge(ab, pos, evaluate(ab, node, true)) - FUTILITY_MARGIN * depth;
    if (selective && !variation && depth <= FUTILE_DEPTH && least >= beta && beta > -MAX_ESTIMATE)
        return least;

    Move move = is_known ? (Move)entry.move : NO_MOVE;
    int value = search_moves(ab, node, cells, &move, depth, alpha, beta, variation);
    if (ab->stopped) return 0;
    search_tt_store(ab->tt, position_key(pos),
                    (SearchEntry){.value = value,
                                  .depth = depth,
                                  .move = move,
                                  .is_lower_bound = value > alpha,
                                  .is_upper_bound = value < beta});
    return value;
}

static Score score_of_value(const AlphaBeta *ab, int value, bool sees_the_end) {
    bool selective = ab->manner.selective;
    if (abs(value) <= MAX_ESTIMATE)
        return (Score){sees_the_end && !selective ? SCORE_EXACT : SCORE_ESTIMATE, value};
    int sign = value > 0 ? 1 : -1, score = value - sign * MAX_ESTIMATE;
    bool is_shortest = !selective || score_plies_left(ab->board, score) <= SURE_PLIES;
    return is_shortest ? (Score){SCORE_EXACT, score} : (Score){SCORE_DECIDED, sign};
}

/* Updates `report` for the best of `moves`, and returns its value, or BEYOND_ANY_VALUE if the
 * budget ran out too soon. A selective search makes do with the moves that it has finished. */
static int search_root(AlphaBeta *ab, const SearchNode *root, MoveSet moves, int depth,
                       Report *report) {
    const Position *pos = &root->pos;
    CellSet playable = 0;
    for (; moves; moves &= moves - 1)
        playable |= (CellSet)1 << position_cell(pos, __builtin_ctz(moves));
    if (must_stop(ab)) return BEYOND_ANY_VALUE;
    PrincipalVariation variation = {0};
    Move first = report->length ? report->variation[0] : NO_MOVE;
    int value = wins_at_once(pos, playable, &variation)
                    ? value_of_win_in(pos, 1)
                    : search_moves(ab, root, position_sensible_moves(pos, playable), &first, depth,
                                   -BEYOND_ANY_VALUE, BEYOND_ANY_VALUE, &variation);
    if (ab->stopped && (!ab->manner.selective || value < -MAX_ESTIMATE)) return BEYOND_ANY_VALUE;
    report->depth = depth;
    report->score = score_of_value(ab, value, depth >= pos->empty_cells);
    report->length = variation.length;
    for (int i = 0; i < variation.length; i++) report->variation[i] = variation.moves[i];
    return value;
}

bool alpha_beta_search(AlphaBeta *ab, MoveSet moves, int depth, Report *reports, int count) {
    SearchNode root;
    root.latest = &root.own;
    root.pos = *ab->start;
    evaluate(ab, &root, true);
    ab->may_stop = depth > 1;
    ab->stopped = false;
    Report ranked[MAX_SIDE];
    int values[MAX_SIDE] = {0};
    for (int line = 0; line < count; line++) {
        Report report = reports[line];
        int value = search_root(ab, &root, moves, depth, &report), place = line;
        if (value == BEYOND_ANY_VALUE) return false;
        moves &= ~(1U << report.variation[0]);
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
