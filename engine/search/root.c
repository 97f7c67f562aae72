#include "search/root.h"

#include "rules/score.h"
#include "search/lookahead.h"
#include "search/solver.h"

enum {
    FIRST_LOOKAHEAD_TURN = 256, /* nodes, like the next */
    FIRST_SOLVER_TURN = 4096,
    SOLVER_NODES_PER_LOOKAHEAD_NODE = 32,
    SILENT_MICROSECONDS = 50000, /* progress before this would scroll past unread */
};

typedef struct {
    Worker *worker;
    const Board *board;
    const Limits *limits;
    Listener listener;
    Budget budget;
    Lookahead lookahead;
    uint64_t lookahead_nodes;
    int lines;   /* how many moves to score */
    int settled; /* how many of them, from the best on, are proven */
    uint32_t unsettled_columns;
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

/* Searches each unsettled line among the moves that no better line took. All or none change. */
static bool look_ahead(Root *root, int depth) {
    Report reports[MAX_SIDE];
    uint32_t columns = root->unsettled_columns;
    uint64_t before = root->budget.nodes;
    for (int line = root->settled; line < root->lines; line++) {
        reports[line] = root->reports[line];
        if (!lookahead_search(&root->lookahead, columns, depth, &reports[line])) return false;
        columns &= ~(1U << reports[line].variation[0]);
    }
    for (int line = root->settled; line < root->lines; line++) root->reports[line] = reports[line];
    root->lookahead_nodes += root->budget.nodes - before;
    return true;
}

static bool sees_every_result(const Root *root) {
    for (int line = root->settled; line < root->lines; line++)
        if (root->reports[line].score.kind != SCORE_EXACT) return false;
    return true;
}

/* Returns false if there is nothing more to see, or no budget left. */
static bool deepen(Root *root) {
    if (sees_every_result(root)) return false;
    if (budget_elapsed(&root->budget) > SILENT_MICROSECONDS) publish(root);
    return look_ahead(root, root->reports[root->lines - 1].depth + 1);
}

/* Makes `column` the move of the first unsettled line, and keeps the lines' moves distinct. */
static Report *promote(Root *root, int column) {
    int line = root->settled;
    while (line < root->lines - 1 && root->reports[line].variation[0] != column) line++;
    Report report = root->reports[line];
    if (report.variation[0] != column) {
        report.variation[0] = column;
        report.length = 1;
        report.score = (Score){SCORE_ESTIMATE, 0};
    }
    for (; line > root->settled; line--) root->reports[line] = root->reports[line - 1];
    root->reports[line] = report;
    return &root->reports[line];
}

static void settle_line(Root *root) {
    const Solution *solution = &root->solutions[root->settled];
    Report *report = promote(root, solution->column);
    report->score = (Score){SCORE_EXACT, solution->lower};
    report->depth = score_plies_left(root->board, solution->lower);
    report->length = 1;
    root->unsettled_columns &= ~(1U << solution->column);
    if (++root->settled == root->lines) return;
    solution_init(&root->solutions[root->settled], root->board, root->unsettled_columns);
    root->solutions[root->settled].upper = solution->lower;
}

/* An unfinished proof may still know more than the lookahead. */
static void apply_bounds(Root *root) {
    const Solution *solution = &root->solutions[root->settled];
    Score *best = &root->reports[root->settled].score;
    if (best->kind == SCORE_EXACT) return;
    if (solution->column != NO_COLUMN && solution->lower > 0) {
        promote(root, solution->column);
        *best = (Score){SCORE_OUTCOME, 1};
    } else if (solution->column != NO_COLUMN && solution->lower == 0 &&
               best->kind == SCORE_ESTIMATE) {
        promote(root, solution->column);
        if (best->value < 0) best->value = 0;
    }
    for (int line = root->settled; line < root->lines; line++) {
        Score *score = &root->reports[line].score;
        if (score->kind != SCORE_ESTIMATE) continue;
        if (solution->upper < 0) *score = (Score){SCORE_OUTCOME, -1};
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

static void give_lookahead_a_turn(Root *root) {
    uint64_t share = FIRST_LOOKAHEAD_TURN + root->budget.nodes / SOLVER_NODES_PER_LOOKAHEAD_NODE;
    while (root->lookahead_nodes < share && deepen(root)) apply_bounds(root);
}

static void give_solver_a_turn(Root *root, int wanted) {
    Solution *solution = &root->solutions[root->settled];
    uint64_t turn = FIRST_SOLVER_TURN + root->budget.nodes / 2;
    if (solution->lower < wanted)
        solver_ask(root->worker, solution, wanted, &root->budget, turn);
    else
        solver_narrow(root->worker, solution, &root->budget, turn);
    if (solution_is_exact(solution)) settle_line(root);
    if (root->settled < root->lines) apply_bounds(root);
}

/* The lookahead and the solver take ever longer turns, so that a stop finds an estimate ready. */
static void solve(Root *root) {
    Budget *budget = &root->budget;
    int wanted = score_of_interest(root);
    give_lookahead_a_turn(root);
    while (!sees_every_result(root) && root->solutions[root->settled].upper >= wanted &&
           !budget_is_spent(budget)) {
        give_solver_a_turn(root, wanted);
        give_lookahead_a_turn(root);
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

Report root_search(Worker *worker, const Board *board, const Limits *limits, Signals *signals,
                   Listener listener) {
    Root root = {.worker = worker, .board = board, .limits = limits, .listener = listener};
    budget_init(&root.budget, board, limits, signals);
    if (board->result != RESULT_NONE) {
        root.lines = 1;
        root.reports[0].score = (Score){SCORE_EXACT, score_of_finished(board)};
    } else {
        uint32_t legal = legal_columns(board);
        root.unsettled_columns = limits->columns & legal ? limits->columns & legal : legal;
        root.lines = __builtin_popcount(root.unsettled_columns);
        if (limits->lines < root.lines) root.lines = limits->lines > 1 ? limits->lines : 1;
        lookahead_init(&root.lookahead, board, &root.budget);
        look_ahead(&root, 1);
        solution_init(&root.solutions[0], board, root.unsettled_columns);
        consult_book(&root);
        if (limits->depth)
            while (root.reports[root.lines - 1].depth < limits->depth && deepen(&root)) {
            }
        else
            solve(&root);
        trace_settled_lines(&root);
    }
    publish(&root);
    return root.reports[0];
}
