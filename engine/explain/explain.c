#include "explain/explain.h"

#include <stdlib.h>
#include <string.h>

#include "explain/forcing.h"
#include "explain/key_cell.h"
#include "explain/reasons.h"
#include "explain/threats.h"
#include "explain/zugzwang.h"
#include "search/root.h"

enum {
    EVEN_CENTIPAWNS = 100,    /* an estimate below this favours nobody */
    ZUGZWANG_NODES = 1 << 19, /* for each threat: to refute one costs far more than to prove it */
};

typedef struct {
    Subject subject;
    SearchContext *search;
    Worker *worker;
    Budget *budget;
    Walk *walk;
    Report report; /* of the move; its length is 0 until that has been searched */
} Inquiry;

/* These three return whether they have shown who wins. Only runs take any budget. */
static bool explain_wins_in_one(const Subject *subject) {
    MoveSet played = 1U << subject->move, wins = threats_open(&subject->before, subject->mover);
    MoveSet replies = threats_open(&subject->after, subject->opponent);
    if (wins & played) reason_wins(subject);
    if (wins && !(wins & played)) reason_misses_win(subject, wins);
    if (replies & ~played) reason_misses_block(subject, replies & ~played);
    if (replies & played) reason_opens_cell(subject);
    return replies || wins & played;
}

static bool explain_run(Inquiry *inquiry, Player attacker) {
    Variation run;
    walk_start(inquiry->walk, &inquiry->subject.after, inquiry->budget);
    if (!forcing_find_run(inquiry->walk, attacker, &run)) return false;
    reason_run(&inquiry->subject, attacker, &run);
    return true;
}

static bool explain_tactics(Inquiry *inquiry) {
    const Subject *subject = &inquiry->subject;
    bool is_decided = explain_wins_in_one(subject);
    Cell fork[2];
    bool forks = threats_find_fork(&subject->after, 0, fork);
    if (forks) reason_fork(subject, fork);
    Move reply = threats_find_forking_move(&subject->after, fork);
    if (reply != NO_MOVE) reason_allows_fork(subject, reply, fork);
    is_decided = is_decided || forks || reply != NO_MOVE || explain_run(inquiry, subject->mover) ||
                 explain_run(inquiry, subject->opponent);

    Move instead = threats_find_forking_move(&subject->before, fork);
    if (instead != NO_MOVE && !forks && subject->after.result == RESULT_NONE)
        reason_misses_fork(subject, instead, fork);
    return is_decided;
}

/* A quarter of the budget is kept back, for the questions that follow from the result. */
static void search(Inquiry *inquiry, const Board *board, MoveSet moves) {
    Budget *budget = inquiry->budget;
    Limits limits = {.moves = moves, .has_movetime = budget->allowed != INT64_MAX};
    limits.movetime = (budget->allowed - budget_elapsed(budget)) / MILLISECOND * 3 / 4;
    if (budget->max_nodes != UINT64_MAX) limits.nodes = budget_nodes_left(budget) / 4 * 3 + 1;
    inquiry->report = root_search(inquiry->search, inquiry->worker, board, &limits, budget->signals,
                                  (Listener){0});
    budget->nodes += inquiry->report.nodes;
}

static Player favoured_player(const Subject *subject, Score score) {
    if (abs(score.value) < (score.kind == SCORE_ESTIMATE ? EVEN_CENTIPAWNS : 1)) return PLAYER_NONE;
    return score.value > 0 ? subject->mover : subject->opponent;
}

static bool proves_zugzwang(Inquiry *inquiry, Player owner, Cell threat) {
    Budget share = *inquiry->budget;
    if (budget_nodes_left(&share) > ZUGZWANG_NODES) share.max_nodes = share.nodes + ZUGZWANG_NODES;
    walk_start(inquiry->walk, &inquiry->subject.after, &share);
    bool is_proven = zugzwang_prove(inquiry->walk, inquiry->worker, owner, threat);
    inquiry->budget->nodes = share.nodes;
    return is_proven;
}

static bool explain_zugzwang(Inquiry *inquiry, Player winner) {
    Cells threats = threats_waiting(&inquiry->subject.after, winner);
    for (const Cell *threat = threats.at; threat < threats.at + threats.count; threat++)
        if (proves_zugzwang(inquiry, winner, *threat)) {
            reason_zugzwang(&inquiry->subject, winner, *threat);
            return true;
        }
    return false;
}

/* Returns whether it has named a better move. */
static bool explain_key_cell(const Inquiry *inquiry, const Mistake *mistake, Move better) {
    const Report *report = &inquiry->report;
    Move key = mistake_find_missed_key(mistake, report->length > 1 ? report->variation[1] : better);
    if (key != NO_MOVE)
        reason_misses_key(mistake->subject, key, mistake->best_result, mistake->result);
    else if (mistake_opens_key(mistake))
        reason_opens_key(mistake->subject, mistake->result);
    return key != NO_MOVE;
}

static Move find_missed_run(Inquiry *inquiry) {
    Variation run;
    walk_start(inquiry->walk, &inquiry->subject.before, inquiry->budget);
    return forcing_find_run(inquiry->walk, inquiry->subject.mover, &run) ? run.moves[0] : NO_MOVE;
}

static void explain_best_play(Inquiry *inquiry) {
    const Report *report = &inquiry->report;
    Variation rest = {.length = report->length - 1};
    memcpy(rest.moves, report->variation + 1, rest.length * sizeof *rest.moves);
    reason_line(&inquiry->subject, report->score.value, &rest);
}

/* For when no tactic shows who wins. Beside a short reason, only a zugzwang is worth adding. */
static void explain_result(Inquiry *inquiry, bool has_short_reason) {
    const Subject *subject = &inquiry->subject;
    if (has_short_reason && !threats_waiting(&subject->after, subject->mover).count &&
        !threats_waiting(&subject->after, subject->opponent).count)
        return;
    if (!inquiry->report.length) search(inquiry, &subject->before, 1U << subject->move);
    Score score = inquiry->report.score;
    Player favoured = favoured_player(subject, score);
    bool is_proven = score.kind != SCORE_ESTIMATE;
    bool is_zugzwang = is_proven && favoured != PLAYER_NONE && explain_zugzwang(inquiry, favoured);
    if (has_short_reason) return;

    Mistake mistake = {subject, inquiry->worker, inquiry->budget, .result = -(score.value < 0)};
    bool may_be_mistake = is_proven && score.value <= 0;
    Move run = may_be_mistake ? find_missed_run(inquiry) : NO_MOVE;
    Move better = may_be_mistake && run == NO_MOVE ? mistake_find_better_move(&mistake) : NO_MOVE;
    bool is_named =
        better != NO_MOVE && !is_zugzwang && explain_key_cell(inquiry, &mistake, better);
    if (!is_zugzwang && score.kind == SCORE_EXACT) explain_best_play(inquiry);
    if (!is_zugzwang && score.kind != SCORE_EXACT) reason_estimate(subject, favoured, is_proven);
    if (run != NO_MOVE) reason_add_better_move(subject, run, 1, " by a run of threats");
    if (better != NO_MOVE && !is_named)
        reason_add_better_move(subject, better, mistake.best_result, "");
}

bool explain_move(SearchContext *context, Worker *worker, const Board *board, Budget *budget,
                  Explanation *explanation, Error *error) {
    if (board->result != RESULT_NONE) return error_set(error, "the game is already over");
    Inquiry inquiry = {
        .search = context, .worker = worker, .budget = budget, .walk = malloc(sizeof(Walk))};
    if (!inquiry.walk) return error_set(error, "not enough memory");
    if (explanation->move == NO_MOVE) {
        search(&inquiry, board, board_legal_moves(board));
        explanation->move = inquiry.report.variation[0];
    }
    Move move = explanation->move;
    Player mover = board_side_to_move(board), opponent = player_opponent(mover);
    inquiry.subject = (Subject){explanation, move, mover, opponent, *board, *board};
    board_play(&inquiry.subject.after, move);

    explanation->count = 0;
    bool blocks = moves_include(threats_open(board, opponent), move);
    if (!explain_tactics(&inquiry)) explain_result(&inquiry, blocks || explanation->count > 0);
    /* A block is forced, so whatever follows from it tells more. */
    if (blocks) reason_blocks(&inquiry.subject);
    free(inquiry.walk);
    return true;
}
