#include "solver/solver.h"

#include <assert.h>

#include "game/score.h"

/* A win within this many own moves is cheap to find or to rule out. */
enum { QUICK_WIN_MOVES = 8 };

/* No question comes near this if the book is as complete as it says. */
enum { BOOK_NODES = 1 << 14 };

void solution_init(Solution *solution, const Board *board, MoveSet moves) {
    *solution = (Solution){
        .board = board,
        .moves = moves,
        .lower = -score_of_win_at(board->geometry, board->ply + 2),
        .upper = score_of_win_at(board->geometry, board->ply + 1),
        .move = NO_MOVE,
    };
}

bool solver_ask(Worker *worker, Solution *solution, int goal, Budget *budget, uint64_t max_nodes) {
    assert(solution->moves && !(solution->moves & ~board_legal_moves(solution->board)));
    Question question = {solution->board, solution->moves, goal, .cessions = solution->cessions};
    Answer answer = {0};
    if (!worker_prove(worker, &question, budget, max_nodes, &answer)) return false;
    if (answer.bound >= goal) {
        solution->lower = answer.bound;
        solution->move = answer.move;
        if (solution->cessions) *solution->cessions = answer.cessions;
    } else {
        solution->upper = answer.bound;
    }
    /* Only a wrong book can make the bounds cross. The search must end even then. */
    if (solution->lower > solution->upper) {
        solution->lower = solution->upper = answer.bound;
        solution->move = answer.move;
    }
    return true;
}

/* Quick wins and losses come first. After them the goal walks outwards from a draw. */
static int next_goal(const Solution *solution) {
    int lower = solution->lower, upper = solution->upper;
    int quick =
        score_of_win_at(solution->board->geometry, solution->board->ply + 2 * QUICK_WIN_MOVES);
    if (quick < 2) quick = 2;
    if (lower == upper) return lower; /* only the move is missing */
    if (lower >= quick || upper <= -quick) return lower + (upper - lower + 1) / 2;
    if (upper >= quick) return quick;
    if (lower <= -quick) return 1 - quick;
    return lower > 0 ? lower + 1 : upper <= 0 ? upper : 1;
}

bool solver_narrow(Worker *worker, Solution *solution, Budget *budget, uint64_t max_nodes) {
    return solver_ask(worker, solution, next_goal(solution), budget, max_nodes);
}

/* The side that wins a short game does so with its first, second or third move. */
static bool solve_short_game(Worker *worker, Solution *solution) {
    const Board *board = solution->board;
    Budget budget = UNLIMITED_BUDGET;
    for (int plies = 1; plies <= SHORT_GAME_PLIES && solution->lower < solution->upper; plies++) {
        int win = score_of_win_at(board->geometry, board->ply + plies);
        int goal = plies % 2 ? win : 1 - win;
        if (solution->lower < goal && goal <= solution->upper)
            solver_ask(worker, solution, goal, &budget, UINT64_MAX);
    }
    if (solution->lower == solution->upper && solution->move == NO_MOVE)
        solver_narrow(worker, solution, &budget, UINT64_MAX);
    return solution_is_exact(solution);
}

/* No move is better than the best, so each position that can come before this one gives a lower
 * bound. After the best move that bound is the score. */
static void consult_parents(const Book *book, Solution *solution) {
    Board board = *solution->board;
    Player last_mover = player_opponent(board_side_to_move(&board));
    for (Move move = 0; move < board.geometry.width; move++) {
        if (!board.heights[move] || board.cells[move][board.heights[move] - 1] != last_mover)
            continue;
        int score;
        Move best;
        board_undo(&board, move);
        if (book_probe(book, &board, &score, &best)) {
            if (-score > solution->lower) solution->lower = -score;
            if (best == move) solution->upper = solution->lower;
        }
        board_play(&board, move);
    }
}

bool solver_consult_book(Worker *worker, Solution *solution) {
    const Book *book = worker->context->book;
    const Board *board = solution->board;
    if (!book) return false;
    int score;
    Move move;
    bool found = book_probe(book, board, &score, &move);
    if (found && score < solution->upper) solution->upper = score;
    if (found && solution->moves >> move & 1) {
        solution->lower = solution->upper = score;
        solution->move = move;
        return true;
    }
    if (!book_covers(book, board)) {
        if (solution->moves == board_legal_moves(board)) consult_parents(book, solution);
        return false;
    }
    if (!found && solve_short_game(worker, solution)) return true;
    if (board->ply == book->scope.plies) return false;
    /* The best move is not allowed, but the book has the positions after the others too. */
    Budget budget = UNLIMITED_BUDGET;
    while (!solution_is_exact(solution) && solver_narrow(worker, solution, &budget, BOOK_NODES)) {
    }
    return solution_is_exact(solution);
}

int solver_trace(Worker *worker, const Solution *solution, Budget *budget, Move *variation) {
    Board board = *solution->board;
    Solution step = *solution;
    int length = 0;
    for (int score = -solution->lower;; score = -score) {
        variation[length++] = step.move;
        board_play(&board, step.move);
        if (board.result != RESULT_NONE) return length;
        solution_init(&step, &board, board_legal_moves(&board));
        if (solver_consult_book(worker, &step)) continue;
        if (!solver_ask(worker, &step, score, budget, UINT64_MAX) || step.lower < score)
            return length;
    }
}

static int sign(int score) { return (score > 0) - (score < 0); }

void solver_run_task(Worker *worker, Task *task) {
    Budget budget = budget_start(task->signals, task->max_nodes);
    Solution solution;
    solution_init(&solution, &task->board, board_legal_moves(&task->board));
    if (task->board.result != RESULT_NONE) {
        solution.lower = solution.upper = score_of_finished(&task->board);
    } else if (task->order_stake) {
        Question question = {&task->board, solution.moves, task->goal, task->order_stake,
                             task->cessions};
        worker->prover.root_order.length = worker->prover.root_order.offer_count = 0;
        worker_prove(worker, &question, &budget, UINT64_MAX, &(Answer){0});
        task->order = worker->prover.root_order;
    } else if (task->has_goal) {
        solution.cessions = task->cessions;
        solver_ask(worker, &solution, task->goal, &budget, UINT64_MAX);
    } else {
        solver_consult_book(worker, &solution);
        while ((task->weak ? sign(solution.lower) < sign(solution.upper)
                           : solution.lower < solution.upper) &&
               solver_narrow(worker, &solution, &budget, UINT64_MAX)) {
        }
        if (task->wants_move && solution.move == NO_MOVE)
            solver_ask(worker, &solution, solution.lower, &budget, UINT64_MAX);
    }
    task->lower = task->weak ? sign(solution.lower) : solution.lower;
    task->upper = task->weak ? sign(solution.upper) : solution.upper;
    task->move = solution.move;
    task->nodes = budget.nodes;
}
