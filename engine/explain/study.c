#include "explain/study.h"

#include <string.h>

#include "explain/better.h"
#include "explain/forcing.h"
#include "explain/key_cell.h"
#include "explain/lines.h"
#include "explain/outlook.h"
#include "explain/reasons.h"
#include "explain/threats.h"
#include "explain/zugzwang.h"
#include "game/grade.h"
#include "search/search.h"

/* For each threat: to refute a zugzwang costs far more than to prove one. */
enum { ZUGZWANG_NODES = 1 << 19 };

/* A person can keep about so many own moves in mind before a rule takes over. */
enum { PLAN_MOVES = 3, PLAN_NODES = 1 << 18 };

/* All is found before anything is said, so that the sentences agree. */
typedef struct {
    Player favoured, winner; /* the latter only if that is proven */
    Mistake mistake;
    Alternative better; /* its variation is empty unless the move is known to be a mistake */
    bool is_zugzwang, has_plan;
    Cell threat; /* of the zugzwang */
    GamePlan plan;
    Variation rest; /* after the move: to a winning plan, or else best play */
    Ending ending;
    Move key;
} Findings;

Report study_search(const Study *study, const Board *board, MoveSet moves) {
    return search_share(study->search, study->worker, board, (Limits){.moves = moves},
                        study->budget, SHARE_THREE_QUARTERS);
}

static Player favoured_player(const Subject *subject, Score score) {
    if (score_outcome(score) == 0) return PLAYER_NONE;
    return score.value > 0 ? subject->mover : subject->opponent;
}

/* Starts a walk from the position after the move, with at most so many of the nodes. */
static void start_walk(const Study *study, Budget *share, uint64_t nodes) {
    *share = *study->budget;
    if (budget_nodes_left(share) > nodes) share->max_nodes = share->nodes + nodes;
    walk_start(study->walk, &study->subject.after, share);
}

static bool find_zugzwang(const Study *study, Findings *found) {
    Cells threats = threats_waiting(&study->subject.after, found->winner);
    bool is_proven = false;
    for (int i = 0; i < threats.count && !is_proven; i++) {
        Budget share;
        start_walk(study, &share, ZUGZWANG_NODES);
        found->threat = threats.at[i];
        is_proven = zugzwang_prove(study->walk, study->worker, found->winner, found->threat);
        study->budget->nodes = share.nodes;
    }
    return is_proven;
}

static bool try_plan(const Study *study, GamePlan *plan, Player owner, bool wins, int moves) {
    Budget share;
    start_walk(study, &share, PLAN_NODES);
    *plan = (GamePlan){owner, .wins = wins};
    bool is_found = plan_find(study->walk, study->worker, moves, plan);
    study->budget->nodes = share.nodes;
    return is_found;
}

/* A pairing that is there at once, or after one reply, is its own proof and needs no budget. */
static bool find_plan(const Study *study, Findings *found) {
    Player mover = study->subject.mover, opponent = study->subject.opponent;
    GamePlan *plan = &found->plan;
    bool spoils_win = found->better.variation.length && !found->winner;
    return try_plan(study, plan, mover, true, 0) || try_plan(study, plan, opponent, true, 1) ||
           (found->winner && try_plan(study, plan, found->winner, true, PLAN_MOVES)) ||
           try_plan(study, plan, mover, false, 0) ||
           (spoils_win && try_plan(study, plan, opponent, false, 1));
}

static bool plan_wins(const Findings *found) { return found->has_plan && found->plan.wins; }

static Variation variation_of(const Report *report, int first) {
    Variation variation = {.length = report->length - first};
    memcpy(variation.moves, report->variation + first, variation.length * sizeof *variation.moves);
    return variation;
}

static void find_alternative(const Study *study, Mistake *mistake, Alternative *better) {
    const Subject *subject = &study->subject;
    walk_start(study->walk, &subject->before, study->budget);
    better->is_run = forcing_find_run(study->walk, subject->mover, &better->variation);
    better->result = mistake->best_result = 1;
    Move move = better->is_run ? NO_MOVE : mistake_find_better_move(mistake);
    if (move == NO_MOVE) return;
    better->result = mistake->best_result;
    better->variation = (Variation){{move}, 1};
    if (!better->result) return;
    Report report = study_search(study, &subject->before, board_legal_moves(&subject->before));
    if (report.score.kind != SCORE_EXACT) return;
    better->variation = variation_of(&report, 0);
    better->ending = ending_of(&subject->before, &better->variation);
}

/* Among equally good replies it takes the key, so that all sentences speak of the same reply. */
static void prefer_key(const Study *study, Move key, Variation *rest) {
    if (key == NO_MOVE || study->report.score.kind != SCORE_EXACT ||
        (rest->length && rest->moves[0] == key))
        return;
    Report report = study_search(study, &study->subject.after, 1U << key);
    if (report.score.kind == SCORE_EXACT && report.score.value == -study->report.score.value)
        *rest = variation_of(&report, 0);
}

static Ending find_ending(const Subject *subject, const Findings *found) {
    if (found->is_zugzwang) {
        CellLine line = line_completed_by(&subject->after, found->winner, found->threat);
        return (Ending){found->winner, 1, {found->threat}, {line}, .is_begun = true};
    }
    if (!plan_wins(found)) return ending_of(&subject->after, &found->rest);
    Cells missing;
    CellLine line = plan_line(&found->plan, &missing);
    return (Ending){found->plan.owner, 1, {*missing.at}, {line}, .is_begun = true};
}

/* A run or a zugzwang says more than a key cell. */
static bool may_have_key(const Findings *found) {
    return found->better.variation.length && !found->better.is_run && !found->is_zugzwang;
}

static void find_all(const Study *study, bool has_short_reason, Findings *found) {
    const Subject *subject = &study->subject;
    Score score = study->report.score;
    Player favoured = favoured_player(subject, score);
    *found = (Findings){favoured,
                        score_is_proven(score) ? favoured : PLAYER_NONE,
                        {subject, study->worker, study->budget, .result = -(score.value < 0)},
                        .key = NO_MOVE};
    if (score_is_proven(score) && score.value <= 0 && !has_short_reason)
        find_alternative(study, &found->mistake, &found->better);
    found->is_zugzwang = found->winner && find_zugzwang(study, found);
    found->has_plan = find_plan(study, found);
    found->rest = plan_wins(found) ? found->plan.variation : variation_of(&study->report, 1);
    const Variation *likeliest = found->rest.length ? &found->rest : &found->better.variation;
    if (may_have_key(found))
        found->key = mistake_find_missed_key(&found->mistake, *likeliest->moves);
    if (!plan_wins(found)) prefer_key(study, found->key, &found->rest);
    found->ending = find_ending(subject, found);
}

/* Returns whether it has named a better move. */
static bool explain_key_cell(const Subject *subject, const Findings *found) {
    Move reply = found->rest.moves[0];
    Purpose purpose = purpose_of(&subject->after, reply, &found->ending, &found->better.ending);
    /* That a forced block also stops the line that it blocks is no news. */
    bool is_block = moves_include(threats_open(&subject->after, subject->mover), reply);
    bool gains = purpose.kind == PURPOSE_THREATENS || purpose.kind == PURPOSE_FORCES ||
                 purpose.kind == PURPOSE_BUILDS;
    /* A threat that could be blocked at once is no reason to want a cell first. */
    if (!purpose.kind || purpose.kind == PURPOSE_STOPS || (is_block && !gains)) return false;
    if (reply == found->key)
        reason_misses_key(subject, reply, purpose, found->better.result);
    else if (reply == subject->move && mistake_opens_key(&found->mistake))
        reason_opens_key(subject, purpose);
    return reply == found->key;
}

static void explain_own_threats(const Subject *subject, bool is_mistake) {
    Cells open = threats_new(&subject->before, &subject->after, subject->mover, true);
    Cells waiting = threats_new(&subject->before, &subject->after, subject->mover, false);
    if (moves_include(threats_open(&subject->after, subject->mover), subject->move) &&
        !cells_include(&open, landing_cell(&subject->after, subject->move)))
        reason_spoils_threat(subject);
    if (open.count) reason_threatens(subject, open, is_mistake);
    if (waiting.count) reason_builds_threat(subject, waiting, is_mistake);
}

void study_explain_result(Study *study, bool has_short_reason) {
    const Subject *subject = &study->subject;
    /* Beside a short reason, a search could only add a way to win by a threat that is waiting. */
    if (has_short_reason && !threats_waiting(&subject->after, subject->mover).count &&
        !threats_waiting(&subject->after, subject->opponent).count)
        study->report = (Report){.variation = {subject->move}, .length = 1};
    else if (!study->report.length)
        study->report = study_search(study, &subject->before, 1U << subject->move);
    Score score = study->report.score;
    Findings found;
    find_all(study, has_short_reason, &found);

    bool is_mistake = found.better.variation.length, is_exact = score.kind == SCORE_EXACT;
    if (!subject->explanation->count) explain_own_threats(subject, is_mistake);
    bool is_named = may_have_key(&found) && found.rest.length && (plan_wins(&found) || is_exact) &&
                    explain_key_cell(subject, &found);
    bool lacks_reason = !found.is_zugzwang && !plan_wins(&found) && !has_short_reason;
    if (found.is_zugzwang) reason_zugzwang(subject, found.winner, found.threat);
    if (lacks_reason && is_exact) reason_line(subject, score.value, &found.rest, &found.ending);
    if (lacks_reason && !is_exact) reason_estimate(subject, found.favoured, score_is_proven(score));
    if (found.has_plan) reason_plan(subject, &found.plan, found.is_zugzwang);
    if (!is_mistake || is_named) return;
    Move better = found.better.variation.moves[0];
    bool has_cause = subject->explanation->count > 1 || !lacks_reason || found.ending.is_begun;
    reason_better(subject, &found.better,
                  purpose_of(&subject->before, better, &found.better.ending, &found.ending),
                  has_cause);
}
