#include "train/fitter/self_play.h"

#include <math.h>

#include "game/random_position.h"
#include "solver/solver.h"

enum { BOARDS = 6, MOST_RANDOM_PLIES = 12, MISJUDGEMENT = 30 };

/* How much of a position's target comes from the next one's. */
static const double FORESIGHT = 0.85;

typedef struct {
    Board board;
    bool is_quiet, is_proven;
    Move move;
    double outlook; /* the closer's expected result by the search */
} Turn;

double logistic(double log_odds) { return 1 / (1 + exp(-log_odds)); }

Geometry self_play_geometry(int index, long long game) {
    static const Geometry GEOMETRIES[2][BOARDS] = {
        {{7, 6, 4}, {9, 7, 4}, {8, 7, 4}, {8, 8, 4}, {9, 6, 4}, {9, 7, 4}},
        {{9, 6, 5}, {9, 7, 5}, {10, 7, 5}, {10, 8, 5}, {9, 6, 5}, {12, 9, 6}},
    };
    return GEOMETRIES[index][game % BOARDS];
}

static Turn think(const Board *board, Manner manner, uint64_t nodes) {
    static AlphaBeta ab;
    Budget budget = UNLIMITED_BUDGET;
    budget.max_nodes = nodes;
    alpha_beta_init(&ab, board, manner, &budget);
    const Position *pos = &ab.pos;
    Report report = {0};
    while (report.depth < position_empty_cells(pos) && !ab.proven &&
           alpha_beta_search(&ab, board_legal_moves(board), report.depth + 1, &report, 1)) {
    }
    double outlook =
        ab.proven ? ab.proven > 0 : logistic((double)report.score.value / CENTIPAWNS_OF_LOG_ODDS);
    alpha_beta_destroy(&ab);
    return (Turn){.board = *board,
                  .is_quiet = !(pos->now.threats[position_mover(pos)] & position_playable(pos)),
                  .is_proven = ab.proven,
                  .move = report.variation[0],
                  .outlook = position_mover(pos) == CLOSER ? outlook : 1 - outlook};
}

/* A position's target is a blend of what the searches after it expected, as in TD(lambda). The last
 * of them sees the end. */
int self_play(Geometry geometry, Manner manner, uint64_t nodes, Random *random,
              Lesson lessons[MAX_CELLS]) {
    static Turn turns[MAX_CELLS];
    Board board;
    random_position(random, geometry, 1 + (int)random_below(random, MOST_RANDOM_PLIES), &board);
    manner.selective = true;
    manner.misjudgement = MISJUDGEMENT;
    int played = 0, count = 0;
    while (board.result == RESULT_NONE) {
        manner.seed = random_next(random);
        Turn *turn = &turns[played++];
        *turn = think(&board, manner, nodes);
        if (manner.network && turn->is_proven) break;
        board_play(&board, turn->move);
    }
    double target = turns[played - 1].outlook;
    while (played--) {
        target = FORESIGHT * target + (1 - FORESIGHT) * turns[played].outlook;
        if (turns[played].is_quiet) lessons[count++] = (Lesson){turns[played].board, target};
    }
    return count;
}
