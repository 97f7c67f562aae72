#include "search/swap_choice.h"

#include <string.h>

#include "game/grade.h"
#include "game/score.h"
#include "search/level.h"
#include "search/repertoire.h"
#include "search/time_manager.h"

typedef struct {
    const Board *board;
    Listener listener;
    MoveSet allowed;
    int wanted, searched; /* lines: those to be reported, and those that the search reports */
    bool has_verdict;     /* a level has judged the position apart from its moves */
    Report verdict, best;
    Report lines[MAX_SIDE];
} Chooser;

Report swap_report(const Board *board, const Report *best) {
    Report swap = *best;
    swap.score = score_negated(best->score);
    swap.variation[0] = SWAP_MOVE;
    memcpy(swap.variation + 1, best->variation, best->length * sizeof(Move));
    swap.length++;
    swap.depth++;
    if (swap.score.kind == SCORE_EXACT)
        swap.distance = distance_of_plies(1 + score_plies_left(board, best->score.value));
    return swap;
}

static void pass_on(Chooser *chooser, Report report, const Report *latest, int *rank) {
    if (*rank == chooser->wanted || !(chooser->allowed >> report.variation[0] & 1)) return;
    report.rank = ++*rank;
    report.nodes = latest->nodes + chooser->verdict.nodes;
    report.microseconds = latest->microseconds + chooser->verdict.microseconds;
    if (*rank == 1) chooser->best = report;
    if (chooser->listener.report) chooser->listener.report(chooser->listener.context, &report);
}

/* Once it has all lines, it passes them on with the swap in its place among them. */
static void hear(void *context, const Report *report) {
    Chooser *chooser = context;
    chooser->lines[report->rank - 1] = *report;
    if (report->rank < chooser->searched) return;
    Report swap =
        swap_report(chooser->board, chooser->has_verdict ? &chooser->verdict : chooser->lines);
    int order = score_order(swap.score), rank = 0, line = 0;
    for (; line < chooser->searched && order <= 0 &&
           (line == 0 || score_order(chooser->lines[line].score) >= order);
         line++)
        pass_on(chooser, chooser->lines[line], report, &rank);
    pass_on(chooser, swap, report, &rank);
    for (; line < chooser->searched; line++) pass_on(chooser, chooser->lines[line], report, &rank);
}

Report swap_choice_search(SearchContext *context, Worker *worker, const Board *board,
                          const Limits *limits, Signals *signals, Listener listener) {
    MoveSet legal = board_legal_moves(board), all = legal | 1U << SWAP_MOVE;
    Chooser chooser = {board, listener, limits_moves(limits, all), .wanted = limits_lines(limits)};
    if (!(chooser.allowed >> SWAP_MOVE & 1))
        return repertoire_search(context, worker, board, limits, signals, listener);

    Limits plain = *limits;
    plain.moves = 0;
    bool is_partial = chooser.allowed != all && chooser.allowed & legal;
    plain.lines = chooser.searched =
        at_most(is_partial ? MAX_SIDE : chooser.wanted, __builtin_popcount(legal));
    if ((chooser.has_verdict = level_of(limits))) {
        Budget budget = time_budget(board, limits, signals);
        Limits sober = time_share(limits, &budget, SHARE_HALF);
        sober.is_sober = true;
        sober.moves = sober.lines = 0;
        chooser.verdict = root_search(context, worker, board, &sober, signals, (Listener){0});
        chooser.verdict.score = level_impression(limits, board, chooser.verdict.score);
        budget.nodes = chooser.verdict.nodes;
        plain = time_share(&plain, &budget, SHARE_ALL);
    }
    repertoire_search(context, worker, board, &plain, signals, (Listener){hear, &chooser});
    return chooser.best;
}
