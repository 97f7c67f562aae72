#include "search/root.h"

#include "base/random.h"
#include "game/score.h"
#include "search/helpers.h"
#include "search/level.h"
#include "search/time_manager.h"
#include "solver/solver.h"

enum {
    FIRST_ALPHA_BETA_TURN = 256, /* nodes, like the next two */
    FIRST_SOLVER_TURN = 4096,
    VARYING_NODES = 1 << 20,  /* to find out whether one more move is as good as the best */
    BOOK_VARYING_NODES = 256, /* the same under `depth`, where only the book can tell */
    VARYING_MISJUDGEMENT = 4,
    SOLITARY_NODES = 1024,       /* a shorter search is over before another thread has woken */
    SILENT_MICROSECONDS = 50000, /* progress before this would scroll past unread */
};

static const double FORCED_PACE = 0.1; /* there is nothing to decide, only a reply to prepare */

typedef struct {
    Worker *worker;
    const Board *board;
    const Limits *limits;
    Listener listener;
    Budget budget;
    Position pos;
    AlphaBeta ab;
    double unrest; /* as in time_pace() */
    uint64_t alpha_beta_nodes;
    int depth;   /* that the alpha-beta has reached */
    int lines;   /* how many moves to score */
    int settled; /* how many of them, from the best on, are proven */
    MoveSet unsettled_moves;
    Solution solutions[MAX_SIDE]; /* of the settled lines, and of the next */
    Report reports[MAX_SIDE];
} Root;

static void publish(Root *root) {
    for (int line = 0; line < root->lines; line++) {
        Report *report = &root->reports[line];
        report->rank = line + 1;
        report->nodes = root->budget.nodes;
        report->microseconds = budget_elapsed(&root->budget);
        if (root->listener.report) root->listener.report(root->listener.context, report);
    }
}

static bool look_ahead(Root *root, int depth) {
    uint64_t before = root->budget.nodes;
    /* A level's move must not depend on the hash or the threads, so its table keeps one size. */
    if (!level_of(root->limits))
        search_tt_grow(root->ab.tt, root->alpha_beta_nodes * thread_pool_size(root->worker->pool));
    bool finished = alpha_beta_search(&root->ab, root->unsettled_moves, depth,
                                      root->reports + root->settled, root->lines - root->settled);
    root->alpha_beta_nodes += root->budget.nodes - before;
    if (finished) root->depth = depth;
    return finished;
}

static bool sees_every_result(const Root *root) {
    for (int line = root->settled; line < root->lines; line++)
        if (root->reports[line].score.kind != SCORE_EXACT) return false;
    return true;
}

/* Returns false if there is nothing more to see, or no budget left. */
static bool deepen(Root *root) {
    if (sees_every_result(root) || root->depth >= root->pos.empty_cells) return false;
    if (budget_elapsed(&root->budget) > SILENT_MICROSECONDS) publish(root);
    Report before = root->reports[0];
    if (!look_ahead(root, root->depth + 1)) return false;
    bool is_forced = is_single(position_sensible_moves(&root->pos, position_playable(&root->pos)));
    double pace = is_forced ? FORCED_PACE : time_pace(&root->unrest, &before, &root->reports[0]);
    root->budget.allowed = time_allowed(root->board, root->limits, pace);
    return true;
}

/* Makes `move` the move of the first unsettled line, and keeps the lines' moves distinct. */
static Report *promote(Root *root, Move move) {
    int line = root->settled;
    while (line < root->lines - 1 && root->reports[line].variation[0] != move) line++;
    Report report = root->reports[line];
    if (report.variation[0] != move) {
        report.variation[0] = move;
        report.length = 1;
        report.score = (Score){SCORE_ESTIMATE, 0};
    }
    for (; line > root->settled; line--) root->reports[line] = root->reports[line - 1];
    root->reports[line] = report;
    return &root->reports[line];
}

/* Tries the moves in an order that the seed and the position decide, and takes the first that is
 * as good as the solution's. A block stays, although the game is lost at once either way. */
static void vary(Root *root, Solution *solution) {
    if (solution->lower < 0 && score_plies_left(root->board, solution->lower) == 2) return;
    Random random = {key_hash(position_key(&root->pos)) + root->limits->seed};
    for (MoveSet untried = solution->moves;;) {
        Move move = (Move)random_below(&random, root->board->geometry.width);
        if (move == solution->move) return;
        if (!(untried >> move & 1)) continue;
        untried &= ~(1U << move);
        Solution other;
        solution_init(&other, root->board, 1U << move);
        uint64_t nodes = root->limits->depth ? BOOK_VARYING_NODES : VARYING_NODES;
        solver_ask(root->worker, &other, solution->lower, &root->budget, nodes);
        if (other.move == NO_MOVE) continue;
        solution->move = move;
        return;
    }
}

static void settle_line(Root *root) {
    Solution *solution = &root->solutions[root->settled];
    if (root->limits->seed && root->settled == 0) vary(root, solution);
    Report *report = promote(root, solution->move);
    report->score = (Score){SCORE_EXACT, solution->lower};
    report->depth = score_plies_left(root->board, solution->lower);
    report->length = 1;
    root->unsettled_moves &= ~(1U << solution->move);
    if (++root->settled == root->lines) return;
    solution_init(&root->solutions[root->settled], root->board, root->unsettled_moves);
    root->solutions[root->settled].upper = solution->lower;
}

/* An unfinished proof may still know more than the alpha-beta. */
static void apply_bounds(Root *root) {
    const Solution *solution = &root->solutions[root->settled];
    Score *best = &root->reports[root->settled].score;
    if (best->kind == SCORE_EXACT) return;
    if (solution->move != NO_MOVE && solution->lower > 0) {
        promote(root, solution->move);
        *best = (Score){SCORE_DECIDED, 1};
    } else if (solution->move != NO_MOVE && solution->lower == 0 && best->kind == SCORE_ESTIMATE) {
        promote(root, solution->move);
        if (best->value < 0) best->value = 0;
    }
    for (int line = root->settled; line < root->lines; line++) {
        Score *score = &root->reports[line].score;
        if (score->kind != SCORE_ESTIMATE) continue;
        if (solution->upper < 0) *score = (Score){SCORE_DECIDED, -1};
        if (solution->upper == 0 && score->value > 0) score->value = 0;
    }
}

/* The least score that the search is to establish; it ends when that is out of reach. */
static int score_of_interest(const Root *root) {
    if (!root->limits->mate) return -MAX_CELLS;
    int moves = root->limits->mate < MAX_CELLS ? root->limits->mate : MAX_CELLS;
    int score = score_of_win_at(root->board->geometry, root->board->ply + 2 * moves - 1);
    return score > 1 ? score : 1;
}

/* A win or a loss that the alpha-beta has seen is a bound that the solver need not prove. */
static void adopt_foresight(Root *root) {
    Solution *solution = &root->solutions[root->settled];
    int proven = root->ab.proven;
    if (proven > 0 && proven > solution->lower && proven <= solution->upper) {
        solution->lower = proven;
        solution->move = root->reports[root->settled].variation[0];
    } else if (proven < 0 && proven < solution->upper && proven >= solution->lower) {
        solution->upper = proven;
    }
}

/* How many nodes the alpha-beta gets for each of the solver's. The cost of a proof about doubles
 * with every two empty cells, so the budget tells whether one is in reach. */
static double alpha_beta_ratio(const Root *root) {
    static const double LEAST = 1.0 / 32, MOST = 32;
    const Solution *solution = &root->solutions[root->settled];
    bool knows_winner = solution->lower > 0 || solution->upper < 0;
    if (knows_winner || root->limits->mate) return LEAST;
    int cells_in_reach = 2 * (64 - __builtin_clzll(budget_expected_nodes(&root->budget) | 1)) - 3;
    double ratio = MOST;
    int cells_to_spare = cells_in_reach - root->pos.empty_cells;
    for (; cells_to_spare > 0 && ratio > LEAST; cells_to_spare--) ratio /= 2;
    return ratio;
}

static uint64_t solver_nodes(const Root *root) {
    return root->budget.nodes - root->alpha_beta_nodes;
}

static bool is_alpha_betas_turn(const Root *root) {
    double others = (double)(solver_nodes(root) + FIRST_SOLVER_TURN);
    return root->settled < root->lines &&
           (double)root->alpha_beta_nodes < FIRST_ALPHA_BETA_TURN + others * alpha_beta_ratio(root);
}

static void give_alpha_beta_a_turn(Root *root) {
    ThreadPool *pool = root->worker->pool;
    Helpers helpers;
    while (is_alpha_betas_turn(root)) {
        if (!root->ab.crowd && thread_pool_size(pool) > 1 &&
            root->alpha_beta_nodes > SOLITARY_NODES)
            helpers_call(&helpers, pool, &root->ab, root->unsettled_moves,
                         &root->reports[root->settled]);
        if (!deepen(root)) break;
        adopt_foresight(root);
        apply_bounds(root);
    }
    if (!root->ab.crowd) return;
    helpers_dismiss(&helpers, pool, &root->ab);
    root->alpha_beta_nodes += helpers.nodes;
}

static void give_solver_a_turn(Root *root, int wanted) {
    Solution *solution = &root->solutions[root->settled];
    uint64_t turn = FIRST_SOLVER_TURN + solver_nodes(root) / 2;
    if (solution->lower < wanted)
        solver_ask(root->worker, solution, wanted, &root->budget, turn);
    else if (!solution_is_exact(solution))
        solver_narrow(root->worker, solution, &root->budget, turn);
    if (solution_is_exact(solution)) settle_line(root);
    if (root->settled < root->lines) apply_bounds(root);
}

/* Only a line that the solver settles is varied, so with a seed the alpha-beta's word is not final.
 */
static bool is_solved(const Root *root) {
    return root->limits->seed ? root->settled == root->lines : sees_every_result(root);
}

/* The alpha-beta and the solver take ever longer turns, so that a stop finds an estimate ready. */
static void solve(Root *root) {
    Budget *budget = &root->budget;
    int wanted = score_of_interest(root);
    give_alpha_beta_a_turn(root);
    while (!is_solved(root) && root->solutions[root->settled].upper >= wanted &&
           !budget_is_spent(budget)) {
        give_solver_a_turn(root, wanted);
        give_alpha_beta_a_turn(root);
    }
}

static void consult_book(Root *root) {
    while (root->settled < root->lines &&
           solver_consult_book(root->worker, &root->solutions[root->settled]))
        settle_line(root);
}

static void trace_settled_lines(Root *root) {
    for (int line = 0; line < root->settled; line++) {
        Report *report = &root->reports[line];
        report->length =
            solver_trace(root->worker, &root->solutions[line], &root->budget, report->variation);
    }
}

static Manner manner_of(const Board *board, const Limits *limits) {
    const Level *level = level_of(limits);
    Manner manner = {.selective = !limits->depth, .seed = limits->seed};
    if (limits->seed) manner.misjudgement = VARYING_MISJUDGEMENT;
    if (level) manner.misjudgement = level_misjudgement(level, board->ply);
    if (limits->is_sober) manner.misjudgement = 0;
    return manner;
}

static void prepare(Root *root, SearchContext *context) {
    const Board *board = root->board;
    const Limits *limits = root->limits;
    root->unsettled_moves = limits_moves(limits, board_legal_moves(board));
    root->lines = at_most(__builtin_popcount(root->unsettled_moves), limits_lines(limits));
    solution_init(&root->solutions[0], board, root->unsettled_moves);
    evaluator_prepare(&context->evaluator, board->geometry, root->worker->context->kernel->name);
    position_init(&root->pos, &context->evaluator.layout, board);
    root->ab =
        (AlphaBeta){&context->evaluator, &context->tt,           manner_of(board, limits), board,
                    &root->pos,          .budget = &root->budget};
}

/* A plain search is exact, and a level repeats its move, only with the table to itself. */
static void search(Root *root) {
    const Limits *limits = root->limits;
    if (limits->depth) search_tt_clear(root->ab.tt);
    search_tt_age(root->ab.tt);
    look_ahead(root, 1);
    if (!level_of(limits)) consult_book(root);
    bool is_in_book = root->settled > 0;
    if (limits->depth) {
        while (root->depth < limits->depth && deepen(root)) {
        }
        search_tt_clear(root->ab.tt);
    } else {
        solve(root);
    }
    /* These two limits set no budget, so a line would be searched to the end at any cost. */
    if (is_in_book && (limits->depth || limits->mate)) root->budget.max_nodes = 0;
    if (!limits->is_terse) trace_settled_lines(root);
}

Report root_search(SearchContext *context, Worker *worker, const Board *board, const Limits *limits,
                   Signals *signals, Listener listener) {
    Limits tightened = level_apply(limits);
    Root root = {.worker = worker, .board = board, .limits = &tightened, .listener = listener};
    root.budget = time_budget(board, &tightened, signals);
    if (board->result == RESULT_NONE) {
        prepare(&root, context);
        search(&root);
    } else {
        root.lines = 1;
        root.reports[0].score = (Score){SCORE_EXACT, score_of_finished(board)};
    }
    publish(&root);
    return root.reports[0];
}
