#include "solver/solver.h"

#include <assert.h>

#include "game/score.h"

/* A win within this many own moves is cheap to find or to rule out. */
enum { QUICK_WIN_MOVES = 8 };

/* The most that a question about what a book leaves out may take outside any budget. */
enum { BOOK_NODES = 1 << 15 };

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

/* Quick wins and losses come first. After them the goal walks outwards from a draw. But a lower
 * bound that is there from the start, as the book gives, is often the score. */
static int next_goal(const Solution *solution) {
    int lower = solution->lower, upper = solution->upper;
    int quick =
        score_of_win_at(solution->board->geometry, solution->board->ply + 2 * QUICK_WIN_MOVES);
    if (quick < 2) quick = 2;
    if (lower == upper) return lower; /* only the move is missing */
    if (lower >= quick || upper <= -quick) return lower + (upper - lower + 1) / 2;
    if (upper >= quick) return lower > -quick ? lower + 1 : quick;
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
    for (Move move = 0; board.ply <= book->deepest + 1 && move < board.geometry.width; move++) {
        if (!board.heights[move] || board.cells[move][board.heights[move] - 1] != last_mover)
            continue;
        BookEntry parent;
        board_undo(&board, move);
        if (book_find(book, &board, &parent)) {
            if (-parent.score > solution->lower) solution->lower = -parent.score;
            if (parent.move == move) solution->upper = solution->lower;
        }
        board_play(&board, move);
    }
}

/* As solver_consult_book(), but a move that the book lacks stays missing. */
static bool read_book(Worker *worker, Solution *solution) {
    const Book *book = worker->context->book;
    const Board *board = solution->board;
    if (!book) return false;
    BookEntry entry;
    bool found = book_find(book, board, &entry);
    bool is_free = solution->moves == board_legal_moves(board);
    if (found && entry.score < solution->upper) solution->upper = entry.score;
    if (found && (entry.move == NO_MOVE ? is_free : solution->moves >> entry.move & 1)) {
        solution->lower = solution->upper = entry.score;
        solution->move = entry.move;
        return solution_is_exact(solution);
    }
    if (!book_covers(book, board)) {
        if (is_free) consult_parents(book, solution);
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

bool solver_consult_book(Worker *worker, Solution *solution) {
    if (read_book(worker, solution)) return true;
    const Book *book = worker->context->book;
    if (book && book_covers(book, solution->board) && solution->lower == solution->upper)
        solver_narrow(worker, solution, &UNLIMITED_BUDGET, BOOK_NODES);
    return solution_is_exact(solution);
}

void solver_look_up_score(Worker *worker, Solution *solution) {
    const Book *book = worker->context->book;
    int score;
    if (!book) return;
    if (book_score(book, solution->board, &score))
        solution->lower = solution->upper = score;
    else if (!book_covers(book, solution->board))
        consult_parents(book, solution);
    else if (board_can_win_at_once(solution->board))
        solution->lower = solution->upper;
    else
        solve_short_game(worker, solution);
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
        if (read_book(worker, &step)) continue;
        if (!solver_ask(worker, &step, score, budget, UINT64_MAX) || step.lower < score)
            return length;
    }
}
