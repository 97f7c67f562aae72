#include "train/fitter/self_play.h"

#include <math.h>

#include "game/random_position.h"

enum {
    MOST_RANDOM_PLIES = 10,
    SOLVED_CELLS = 24, /* the solver is asked about positions with this many empty cells or fewer */
    SOLVER_NODES = 2000,
    STRAY_ODDS = 8,
};

/* How much of a position's target comes from the next one's. */
static const float FORESIGHT = 0.6F;

typedef struct {
    Lesson lesson;
    bool is_proven, is_over, strays;
} Turn;

float logistic(float log_odds) { return 1 / (1 + expf(-log_odds)); }

static MoveSet choices_in(const Position *pos) {
    Bitboard wins = position_playable(pos) & pos->threats[position_mover(pos)];
    Bitboard cells = wins ? 0 : position_sensible_moves(pos, position_playable(pos));
    MoveSet choices = 0;
    for (; cells; cells &= cells - 1) choices |= 1U << position_move(pos, lowest_cell(cells));
    return choices;
}

static void ask_solver(SelfPlayer *player, const Board *board, Turn *turn) {
    Task task = {.board = *board, .weak = true, .max_nodes = SOLVER_NODES};
    engine_solve(player->solver, &task);
    if (task.lower != task.upper) return;
    turn->is_proven = true;
    turn->lesson.target = (float)(task.lower + 1) / 2;
}

static void think(SelfPlayer *player, const Board *board, Turn *turn) {
    Lesson *lesson = &turn->lesson;
    position_init(&lesson->pos, &player->evaluator.layout, board);
    lesson->choices = choices_in(&lesson->pos);
    Budget budget = UNLIMITED_BUDGET;
    budget.max_nodes = is_single(lesson->choices) ? 1 : player->nodes;
    AlphaBeta ab = {&player->evaluator, &player->tt, {.selective = true}, board, .budget = &budget};
    search_tt_age(&player->tt);
    Report report = {0};
    while (report.depth < lesson->pos.empty_cells && !ab.proven &&
           alpha_beta_search(&ab, board_legal_moves(board), report.depth + 1, &report, 1)) {
    }
    lesson->best = report.variation[0];
    lesson->target = ab.proven ? (float)(ab.proven > 0)
                               : logistic((float)report.score.value / CENTIPAWNS_OF_LOG_ODDS);
    turn->is_proven = turn->is_over = ab.proven;
    if (!ab.proven && lesson->pos.empty_cells <= SOLVED_CELLS) ask_solver(player, board, turn);
}

/* Mostly the best move. The others show the network what the search will ask it about. */
static Move choose(SelfPlayer *player, Turn *turn) {
    Move move = (Move)random_below(&player->random, player->evaluator.layout.geometry.width);
    turn->strays = !random_below(&player->random, STRAY_ODDS) && move != turn->lesson.best &&
                   turn->lesson.choices >> move & 1;
    return turn->strays ? move : turn->lesson.best;
}

/* A target that is not proven takes in those of the best moves after it, as in TD(lambda). */
int self_play(SelfPlayer *player, Lesson lessons[MAX_CELLS]) {
    static Turn turns[MAX_CELLS];
    Board board;
    int plies = (int)random_below(&player->random, MOST_RANDOM_PLIES + 1), played = 0, count = 0;
    random_position(&player->random, player->evaluator.layout.geometry, plies, &board);
    search_tt_clear(&player->tt);
    do {
        think(player, &board, &turns[played]);
        board_play(&board, choose(player, &turns[played]));
    } while (!turns[played++].is_over && board.result == RESULT_NONE);
    for (int i = played - 1; i >= 0; i--) {
        Lesson *lesson = &turns[i].lesson;
        bool is_forced = is_single(lesson->choices);
        if (i < played - 1 && !turns[i].is_proven && !turns[i].strays)
            lesson->target +=
                (is_forced ? 1 : FORESIGHT) * (1 - turns[i + 1].lesson.target - lesson->target);
        if (!is_forced) lessons[count++] = *lesson;
    }
    return count;
}
