#include "game/grade.h"

#include <math.h>
#include <stdlib.h>

#include "game/score.h"

enum {
    LOG_ODDS_UNIT = 100, /* centipawns in one unit of the log-odds of winning */
    CLEAR_LEAD = 100,    /* centipawns: a chance of 73% */
    SLIGHT_LEAD = 50,    /* centipawns: a chance of 62% */
    SHARP_FALL = 25,     /* percentage points */
    MOST_LEAD = 10000,   /* centipawns */
};

/* A fault's weight is its cost in percentage points, times FAR_MOVES over the moves that one had to
 * look ahead plus NEAR_MOVES. */
enum { OVERSIGHT_COST = 60, SLOWER_WIN_COST = 30, FAR_MOVES = 20, NEAR_MOVES = 3 };

const char *const GRADE_NAMES[] = {"best",     "slower",   "kept", "mistake",
                                   "unproven", "doubtful", NULL};
const char *const OVERSIGHT_NAMES[] = {"misses-win", "misses-block", "opens-cell", NULL};

int score_outcome(Score score) {
    if (score.kind == SCORE_NONE) return 0;
    int least = score.kind == SCORE_ESTIMATE ? CLEAR_LEAD : 1;
    return (score.value >= least) - (score.value <= -least);
}

int score_order(Score score) {
    return score.value + (score_is_proven(score) ? MOST_LEAD * score_outcome(score) : 0);
}

double score_expectation(Score score) {
    static const double DOUBT = 1e-4;
    if (score.kind != SCORE_ESTIMATE) return (1 + score_outcome(score)) / 2.0;
    if (score.value == 0) return 0.5 + DOUBT;
    return fmin(fmax(1 / (1 + exp(-(double)score.value / LOG_ODDS_UNIT)), DOUBT), 1 - DOUBT);
}

int score_chance(Score score) {
    long percent = lround(100 * score_expectation(score));
    if (score.kind != SCORE_ESTIMATE) return (int)percent;
    return percent < 1 ? 1 : percent > 99 ? 99 : (int)percent;
}

int score_winning_moves(const Board *board, Score score) {
    if (score.kind != SCORE_EXACT || score.value == 0) return 0;
    return (score_plies_left(board, score.value) + 1) / 2;
}

bool score_is_balanced(Score score) {
    if (score.kind == SCORE_ESTIMATE) return abs(score.value) <= SLIGHT_LEAD;
    return score.kind == SCORE_EXACT && score.value == 0;
}

Grade grade_of_scores(Score best, Score played) {
    if (best.kind == SCORE_NONE || played.kind == SCORE_NONE) return GRADE_UNPROVEN;
    if (!score_is_proven(best) || !score_is_proven(played))
        return score_chance(best) - score_chance(played) >= SHARP_FALL ? GRADE_DOUBTFUL
                                                                       : GRADE_UNPROVEN;
    if (score_outcome(played) < score_outcome(best)) return GRADE_MISTAKE;
    if (best.kind != SCORE_EXACT || played.kind != SCORE_EXACT) return GRADE_KEPT;
    return played.value < best.value ? GRADE_SLOWER : GRADE_BEST;
}

static bool allows_win(Board board, Move move) {
    board_play(&board, move);
    return board_can_win_at_once(&board);
}

static unsigned find_oversights(const Board *board, Move move) {
    Player mover = board_side_to_move(board), opponent = player_opponent(mover);
    MoveSet wins = 0, blocks = 0, safe = 0, played = 1U << move;
    for (Move each = 0; each < board->geometry.width; each++) {
        if (!board_can_play(board, each)) continue;
        if (board_completes_line(board, mover, each, board->heights[each])) wins |= 1U << each;
        if (board_completes_line(board, opponent, each, board->heights[each])) blocks |= 1U << each;
        if (!allows_win(*board, each)) safe |= 1U << each;
    }
    if (wins & played) return 0;
    unsigned oversights = wins ? OVERSIGHT_MISSES_WIN : 0;
    if (blocks && !(blocks & played)) return oversights | OVERSIGHT_MISSES_BLOCK;
    return !blocks && safe && !(safe & played) ? oversights | OVERSIGHT_OPENS_CELL : oversights;
}

/* No move is better than the best one, so what one search knows can bound the other's score. */
static void reconcile(Judgement *verdict, Move move) {
    Score *best = &verdict->best, *played = &verdict->played;
    if (verdict->best_move == move && best->kind >= played->kind) {
        *played = *best;
    } else if (score_is_proven(*best) && !score_is_proven(*played)) {
        if (best->value < 0) *played = (Score){SCORE_DECIDED, -1};
        if (best->value == 0 && played->value > 0) played->value = 0;
    } else if (!score_is_proven(*best) && score_is_proven(*played) && played->value > 0) {
        *best = (Score){SCORE_DECIDED, 1};
        verdict->best_move = move;
    } else if (best->kind == SCORE_ESTIMATE && played->kind != SCORE_NONE &&
               score_chance(*played) > score_chance(*best)) {
        best->value = played->value; /* an estimate, or the 0 of a draw */
        verdict->best_move = move;
    }
}

/* An oversight ends the game even where best play would have lost it much later. */
static int weigh(const Board *board, const Judgement *verdict) {
    bool is_worse = verdict->grade == GRADE_MISTAKE || verdict->grade == GRADE_DOUBTFUL;
    int cost = is_worse ? score_chance(verdict->best) - score_chance(verdict->played) : 0;
    if (verdict->oversights) {
        int least = verdict->oversights == OVERSIGHT_MISSES_WIN ? SLOWER_WIN_COST : OVERSIGHT_COST;
        return (cost > least ? cost : least) * FAR_MOVES / (1 + NEAR_MOVES);
    }
    int win = verdict->best.value > 0 ? score_winning_moves(board, verdict->best) : 0;
    int loss = verdict->played.value < 0 ? score_winning_moves(board, verdict->played) : 0;
    int moves = win && (!loss || win < loss) ? win : loss ? loss : FAR_MOVES;
    return cost * FAR_MOVES / (moves + NEAR_MOVES);
}

Judgement grade_move(const Board *board, Move move, Score played, Move best_move, Score best) {
    Judgement verdict = {.best_move = best_move,
                         .best = best,
                         .played = played,
                         .oversights = move == SWAP_MOVE ? 0 : find_oversights(board, move)};
    reconcile(&verdict, move);
    verdict.grade = grade_of_scores(verdict.best, verdict.played);
    if (verdict.grade == GRADE_BEST) verdict.best_move = move;
    /* The chance can fall after the search's own choice too, but then no better move is known. */
    if (verdict.grade == GRADE_DOUBTFUL && verdict.best_move == move)
        verdict.grade = GRADE_UNPROVEN;
    if (verdict.best_move != move) verdict.weight = weigh(board, &verdict);
    return verdict;
}

int grade_deciding_ply(const Grade *grades, int first, int end) {
    for (int ply = end - 1; ply >= first; ply--) {
        if (grades[ply] == GRADE_MISTAKE) return ply;
        if (grades[ply] == GRADE_UNPROVEN || grades[ply] == GRADE_DOUBTFUL) break;
    }
    return -1;
}

long long grade_measured_moves(const long long counts[GRADE_COUNT]) {
    return counts[GRADE_BEST] + counts[GRADE_SLOWER] + counts[GRADE_MISTAKE];
}

int grade_accuracy(const long long counts[GRADE_COUNT]) {
    long long measured = grade_measured_moves(counts);
    if (measured == 0 || counts[GRADE_DOUBTFUL] > 0) return -1;
    return (int)((200 * counts[GRADE_BEST] + measured) / (2 * measured));
}
