#include "train/fitter/self_play.h"

#include <math.h>

#include "game/random_position.h"

enum {
    MOST_RANDOM_PLIES = 10,
    SOLVER_SHARE = 6, /* the solver may spend so many times the nodes of a move on a position */
    STRAY_ODDS = 8,
};

/* How much of a position's target comes from the next one's. */
static const float FORESIGHT = 0.6F;

typedef struct {
    Lesson lesson;
    Move played;
    bool is_proven, strays;
} Turn;

float logistic(float log_odds) { return 1 / (1 + expf(-log_odds)); }

static MoveSet choices_in(const Position *pos) {
    CellSet wins = position_playable(pos) & pos->threats[position_mover(pos)];
    CellSet cells = wins ? 0 : position_sensible_moves(pos, position_playable(pos));
    MoveSet choices = 0;
    for (; cells; cells &= cells - 1) choices |= 1U << position_move(pos, lowest_cell(cells));
    return choices;
}

/* Goes back from the end of the game for as long as the solver can, since each proof holds most of
 * the one before it. */
static void ask_solver(SelfPlayer *player, Board board, Turn *turns, int played) {
    for (Turn *turn = turns + played; turn-- > turns;) {
        board_undo(&board, turn->played);
        if (turn->is_proven || is_single(turn->lesson.choices)) continue;
        Task task = {.board = board, .weak = true, .max_nodes = SOLVER_SHARE * player->nodes};
        engine_solve(player->solver, &task);
        if (task.lower != task.upper) return;
        turn->is_proven = true;
        turn->lesson.target = (float)(task.lower + 1) / 2;
    }
}

static void think(SelfPlayer *player, const Board *board, Turn *turn) {
    Lesson *lesson = &turn->lesson;
    position_init(&lesson->pos, &player->evaluator.layout, board);
    lesson->choices = choices_in(&lesson->pos);
    Budget budget = UNLIMITED_BUDGET;
    budget.max_nodes = is_single(lesson->choices) ? 1 : player->nodes;
    AlphaBeta ab = {&player->evaluator, &player->tt,      {.selective = true}, board,
                    &lesson->pos,       .budget = &budget};
    search_tt_age(&player->tt);
    Report report = {0};
    while (report.depth < lesson->pos.empty_cells && !ab.proven &&
           alpha_beta_search(&ab, board_legal_moves(board), report.depth + 1, &report, 1)) {
    }
    lesson->best = report.variation[0];
    lesson->target = ab.proven ? (float)(ab.proven > 0)
                               : logistic((float)report.score.value / CENTIPAWNS_OF_LOG_ODDS);
    turn->is_proven = ab.proven;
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
        board_play(&board, turns[played].played = choose(player, &turns[played]));
    } while (!turns[played++].is_proven && board.result == RESULT_NONE);
    ask_solver(player, board, turns, played);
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
