/* The puzzle is the first position that qualifies in a seeded stream of games. Whether one does
 * depends on the position alone, never on a limit or on what the tables hold, so a seed gives the
 * same puzzle everywhere. */
#include "explain/puzzle.h"

#include "base/random.h"
#include "explain/threats.h"
#include "game/score.h"
#include "solver/solver.h"

enum {
    /* With more empty cells than this, it can take too long to prove that the other moves do not
     * win. They must then lose within so many plies. */
    SOLVABLE_CELLS = 30,
    REFUTING_PLIES = 6,
    /* So many moves must not lose at once, or the answer could be had by ruling those out. */
    LEAST_CANDIDATES = 3,
};

typedef struct {
    Worker *worker;
    Budget *budget;
    Random random;
    bool is_cut_short; /* a question went unanswered, so nothing since can be trusted */
} Setter;

static Move random_move(Random *random, MoveSet moves) {
    for (uint64_t skipped = random_below(random, __builtin_popcount(moves)); skipped; skipped--)
        moves &= moves - 1;
    return moves_first(moves);
}

/* One that gives neither side a win at once or a fork, so that the game lasts; or NO_MOVE. */
static Move quiet_move(Random *random, const Board *board) {
    for (MoveSet moves = board_legal_moves(board); moves;) {
        Move move = random_move(random, moves);
        moves &= ~(1U << move);
        Board after = *board;
        board_play(&after, move);
        Cell fork[2];
        if (after.result == RESULT_NONE && !board_can_win_at_once(&after) &&
            !threats_find_fork(&after, 0, fork) &&
            threats_find_forking_move(&after, fork) == NO_MOVE)
            return move;
    }
    return NO_MOVE;
}

/* One of `moves` that scores at least `goal`, or NO_MOVE. */
static Move find_move(Setter *setter, const Board *board, MoveSet moves, int goal) {
    Solution solution;
    solution_init(&solution, board, moves);
    if (moves && !solver_ask(setter->worker, &solution, goal, setter->budget, UINT64_MAX))
        setter->is_cut_short = true;
    return solution.move;
}

static int count_candidates(Board board) {
    int count = 0;
    for (MoveSet moves = board_legal_moves(&board); moves; moves &= moves - 1) {
        board_play(&board, moves_first(moves));
        count += !board_can_win_at_once(&board);
        board_undo(&board, moves_first(moves));
    }
    return count;
}

/* The only move that does not lose, or NO_MOVE. It must not win either. */
static Move find_defence(Setter *setter, const Board *board, int length) {
    int empty = geometry_cells(board->geometry) - board->ply;
    if (empty > SOLVABLE_CELLS || empty < 2 * length) return NO_MOVE;
    MoveSet legal = board_legal_moves(board);
    int loss = -score_of_win_at(board->geometry, board->ply + 2 * length);
    Move move = find_move(setter, board, legal, loss + 1);
    if (move == NO_MOVE) return NO_MOVE;
    MoveSet others = legal & ~(1U << move);
    if (find_move(setter, board, others, loss + 1) != NO_MOVE ||
        find_move(setter, board, others, loss) == NO_MOVE ||
        find_move(setter, board, 1U << move, 1) != NO_MOVE)
        return NO_MOVE;
    return find_move(setter, board, 1U << move, 0);
}

/* The move that makes this position a puzzle, or NO_MOVE. The cheapest questions come first. */
static Move find_solution(Setter *setter, const Puzzle *puzzle) {
    const Board *board = &puzzle->game.board;
    int empty = geometry_cells(board->geometry) - board->ply, length = puzzle->length;
    MoveSet legal = board_legal_moves(board);
    if (empty < 2 * length - 1 || __builtin_popcount(legal) < 2) return NO_MOVE;
    if (length > 1 && count_candidates(*board) < LEAST_CANDIDATES) return NO_MOVE;
    if (puzzle->is_defence) return find_defence(setter, board, length);

    int win = score_of_win_at(board->geometry, board->ply + 2 * length - 1);
    int too_good = empty <= SOLVABLE_CELLS
                       ? 1
                       : 1 - score_of_win_at(board->geometry, board->ply + REFUTING_PLIES);
    Move move = find_move(setter, board, legal, empty <= SOLVABLE_CELLS ? win : too_good);
    if (move == NO_MOVE || find_move(setter, board, legal & ~(1U << move), too_good) != NO_MOVE)
        return NO_MOVE;
    if (length > 1 && find_move(setter, board, 1U << move, win + 1) != NO_MOVE) return NO_MOVE;
    return find_move(setter, board, 1U << move, win);
}

/* Plays one quiet game, and at each ply tries what a careless move would have left. */
static Move search_game(Setter *setter, Puzzle *puzzle) {
    Game game;
    game_init(&game, puzzle->geometry);
    for (;;) {
        puzzle->game = game;
        game_play(&puzzle->game, random_move(&setter->random, board_legal_moves(&game.board)));
        Move solution = find_solution(setter, puzzle);
        if (solution != NO_MOVE) return solution;
        Move quiet = quiet_move(&setter->random, &game.board);
        if (quiet == NO_MOVE) return NO_MOVE;
        game_play(&game, quiet);
    }
}

PuzzleStatus puzzle_make(Worker *worker, Budget *budget, Puzzle *puzzle) {
    Setter setter = {worker, budget, {(uint64_t)puzzle->length << 32 | puzzle->seed}, false};
    const Board *board = &puzzle->game.board;
    for (int games = 0; games < MAX_PUZZLE_GAMES; games++) {
        Move move = search_game(&setter, puzzle);
        if (setter.is_cut_short || budget_is_spent(budget)) return PUZZLE_CUT_SHORT;
        if (move == NO_MOVE) continue;
        puzzle->solution = (Variation){{move}, 1};
        if (puzzle->is_defence) return PUZZLE_FOUND;
        int win = score_of_win_at(board->geometry, board->ply + 2 * puzzle->length - 1);
        Solution solution = {board, 1U << move, win, win, .move = move};
        puzzle->solution.length = solver_trace(worker, &solution, budget, puzzle->solution.moves);
        if (puzzle->solution.length == 2 * puzzle->length - 1) return PUZZLE_FOUND;
        setter.is_cut_short = true;
    }
    return PUZZLE_NOT_FOUND;
}
