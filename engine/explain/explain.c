#include "explain/explain.h"

#include <stdlib.h>

#include "explain/forcing.h"
#include "explain/reasons.h"
#include "explain/study.h"
#include "explain/threats.h"
#include "search/search.h"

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

static bool explain_run(Study *study, Player attacker) {
    Variation run;
    walk_start(study->walk, &study->subject.after, study->budget);
    if (!forcing_find_run(study->walk, attacker, &run)) return false;
    reason_run(&study->subject, attacker, &run);
    return true;
}

static bool explain_tactics(Study *study) {
    const Subject *subject = &study->subject;
    bool is_decided = explain_wins_in_one(subject);
    Cell fork[2];
    bool forks = threats_find_fork(&subject->after, 0, fork);
    if (forks) reason_fork(subject, fork);
    Move reply = threats_find_forking_move(&subject->after, fork);
    if (reply != NO_MOVE) reason_allows_fork(subject, reply, fork);
    is_decided = is_decided || forks || reply != NO_MOVE || explain_run(study, subject->mover) ||
                 explain_run(study, subject->opponent);

    Move instead = threats_find_forking_move(&subject->before, fork);
    if (instead != NO_MOVE && !forks && subject->after.result == RESULT_NONE)
        reason_misses_fork(subject, instead, fork);
    return is_decided;
}

/* Before the colours are settled there are no tactics yet, and only the choice matters. */
static void explain_under_swap_rule(SearchContext *context, Worker *worker, const Board *board,
                                    int swap_after, Budget *budget, Explanation *explanation) {
    Limits limits = {.moves = explanation->move == NO_MOVE ? 0 : 1U << explanation->move,
                     .swap_after = swap_after};
    Report report = search_share(context, worker, board, limits, budget, SHARE_ALL);
    Player mover = board_side_to_move(board);
    explanation->move = report.variation[0];
    Subject subject = {explanation, explanation->move, mover, player_opponent(mover), *board,
                       *board};
    (board->ply < swap_after ? reason_opening : reason_side)(&subject, report.score);
}

bool explain_move(SearchContext *context, Worker *worker, const Board *board, int swap_after,
                  Budget *budget, Explanation *explanation, Error *error) {
    explanation->count = 0;
    if (swap_after) {
        explain_under_swap_rule(context, worker, board, swap_after, budget, explanation);
        return true;
    }
    Study study = {
        .search = context, .worker = worker, .budget = budget, .walk = malloc(sizeof(Walk))};
    if (!study.walk) return error_set(error, "not enough memory");
    if (explanation->move == NO_MOVE) {
        study.report = study_search(&study, board, board_legal_moves(board));
        explanation->move = study.report.variation[0];
    }
    Move move = explanation->move;
    Player mover = board_side_to_move(board), opponent = player_opponent(mover);
    study.subject = (Subject){explanation, move, mover, opponent, *board, *board};
    board_play(&study.subject.after, move);

    bool blocks = moves_include(threats_open(board, opponent), move);
    if (!explain_tactics(&study)) study_explain_result(&study, blocks || explanation->count > 0);
    /* A block is forced, so whatever follows from it tells more. */
    if (blocks) reason_blocks(&study.subject);
    free(study.walk);
    return true;
}
