#include "solver/tasks.h"

#include "game/geometry.h"
#include "game/score.h"
#include "solver/solver.h"

static int sign(int score) { return (score > 0) - (score < 0); }

static ScoreBounds bounds_of(const Task *task, const Solution *solution) {
    return task->weak ? (ScoreBounds){sign(solution->lower), sign(solution->upper)}
                      : (ScoreBounds){solution->lower, solution->upper};
}

static void close_bounds(Worker *worker, const Task *task, Solution *solution, Budget *budget) {
    for (ScoreBounds bounds; bounds = bounds_of(task, solution), bounds.lower < bounds.upper;)
        if (!solver_narrow(worker, solution, budget, UINT64_MAX)) return;
}

/* What the rules and the book say of a move. */
static Solution look_up_move(Worker *worker, const Board *board, Move move) {
    Board after = *board;
    board_play(&after, move);
    Solution reply, solution;
    solution_init(&reply, &after, board_legal_moves(&after));
    if (after.result == RESULT_NONE)
        solver_look_up_score(worker, &reply);
    else
        reply.lower = reply.upper = score_of_finished(&after);
    solution_init(&solution, board, 1U << move);
    solution.lower = -reply.upper;
    solution.upper = -reply.lower;
    return solution;
}

/* Lists the moves by their upper bounds, and from the edges inwards, so that the one which is
 * likeliest to be best comes last. Returns how many there are. */
static int list_moves(Worker *worker, const Board *board, Solution moves[MAX_SIDE]) {
    int count = 0;
    for (int rank = board->geometry.width; rank--;) {
        Move move = column_from_centre(board->geometry.width, rank);
        if (!board_can_play(board, move)) continue;
        Solution solution = look_up_move(worker, board, move);
        int place = count++;
        for (; place > 0 && moves[place - 1].upper > solution.upper; place--)
            moves[place] = moves[place - 1];
        moves[place] = solution;
    }
    return count;
}

static void solve_column(Worker *worker, Task *task, Solution *move, int columns) {
    uint64_t share = task->max_nodes / columns;
    Budget budget = budget_start(task->signals, task->max_nodes && !share ? 1 : share);
    /* A bound from the book is often the score, so the goal walks down from it. */
    const Board *board = move->board;
    bool is_bounded = !task->weak && move->upper < score_of_win_at(board->geometry, board->ply + 3);
    while (is_bounded && move->lower < move->upper &&
           solver_ask(worker, move, move->upper, &budget, UINT64_MAX)) {
    }
    close_bounds(worker, task, move, &budget);
    task->nodes += budget.nodes;
}

/* Every question is about the same position, so what the prover learns in one column serves the
 * others. And if the book has the best score, the last column gets it unless another does. */
static void solve_columns(Worker *worker, Task *task) {
    Solution moves[MAX_SIDE], best;
    int count = list_moves(worker, &task->board, moves), rival = -MAX_CELLS;
    for (Solution *move = moves; move < moves + count; move++) {
        if (move == moves + count - 1 && move->lower < move->upper) {
            solution_init(&best, &task->board, board_legal_moves(&task->board));
            solver_look_up_score(worker, &best);
            if (rival < best.lower && move->lower < best.lower) move->lower = best.lower;
        }
        if (move->lower < move->upper) solve_column(worker, task, move, count);
        if (move->upper > rival) rival = move->upper;
        task->columns[__builtin_ctz(move->moves)] = bounds_of(task, move);
    }
}

void solver_run_task(Worker *worker, Task *task) {
    task->nodes = 0;
    if (task->by_column && task->board.result == RESULT_NONE) {
        solve_columns(worker, task);
        return;
    }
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
    } else if (task->wants_move) {
        solver_consult_book(worker, &solution);
        close_bounds(worker, task, &solution, &budget);
        if (solution.move == NO_MOVE)
            solver_ask(worker, &solution, solution.lower, &budget, UINT64_MAX);
    } else {
        solver_look_up_score(worker, &solution);
        close_bounds(worker, task, &solution, &budget);
    }
    ScoreBounds bounds = bounds_of(task, &solution);
    task->lower = bounds.lower;
    task->upper = bounds.upper;
    task->move = solution.move;
    task->nodes = budget.nodes;
}
