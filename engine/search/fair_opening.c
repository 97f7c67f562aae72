#include "search/fair_opening.h"

#include <stdlib.h>

#include "game/grade.h"
#include "game/score.h"
#include "game/swap.h"
#include "search/level.h"
#include "search/repertoire.h"
#include "search/swap_choice.h"
#include "search/time_manager.h"
#include "solver/solver.h"

enum {
    FIRST_NODES = 64, /* for each opening; a later look at it takes about GROWTH times as many */
    GROWTH = 4,
    REPORTED_NODES = 1 << 17,
    VARIETY = 4, /* centipawns within which a seed picks among estimates */
};

/* One way to place the remaining discs. Those that lead to the same position, or to its mirror
 * image, lie side by side, and only the first of them is searched. */
typedef struct {
    uint64_t lot;  /* the same for just those, and in an order that the seed decides */
    uint64_t rank; /* among those, so that a seed also picks the side and the order of moves */
    uint64_t nodes;
    Score score; /* for the colour that is then to move */
    uint8_t moves[MAX_SWAP_AFTER];
    bool is_final; /* no more nodes would change the score */
} Candidate;

typedef struct {
    SearchContext *context;
    Worker *worker;
    const Board *board;
    Limits limits;
    Listener listener;
    Budget budget;
    int discs, count;
    Candidate candidates[MAX_SIDE * MAX_SIDE * MAX_SIDE];
} Opener;

static void list_candidates(Opener *opener, Board *board, MoveSet moves, Candidate way) {
    int placed = board->ply - opener->board->ply;
    if (placed == opener->discs) {
        way.lot = key_hash(key_hash(opener->limits.seed) + key_of(board, NULL));
        way.rank =
            opener->limits.seed ? key_hash(way.lot + opener->count) : (uint64_t)opener->count;
        opener->candidates[opener->count++] = way;
        return;
    }
    for (; moves; moves &= moves - 1) {
        Move move = way.moves[placed] = __builtin_ctz(moves);
        board_play(board, move);
        list_candidates(opener, board, board_legal_moves(board), way);
        board_undo(board, move);
    }
}

static int compare_lots(const void *one, const void *other) {
    const Candidate *a = one, *b = other;
    if (a->lot != b->lot) return a->lot < b->lot ? -1 : 1;
    return (a->rank > b->rank) - (a->rank < b->rank);
}

static bool is_twin(const Opener *opener, const Candidate *candidate) {
    return candidate > opener->candidates && candidate[-1].lot == candidate->lot;
}

static Board board_after(const Opener *opener, const Candidate *candidate) {
    Board board = *opener->board;
    for (int i = 0; i < opener->discs; i++) board_play(&board, candidate->moves[i]);
    return board;
}

static void consult_books(Opener *opener, Candidate *candidate) {
    Board board = board_after(opener, candidate);
    Solution solution;
    solution_init(&solution, &board, board_legal_moves(&board));
    if ((candidate->is_final = solver_consult_book(opener->worker, &solution)))
        candidate->score = (Score){SCORE_EXACT, solution.lower};
    else if (!opener->limits.depth)
        candidate->is_final =
            repertoire_judge(opener->context, &board, &opener->budget, &candidate->score);
}

static Report search_candidate(Opener *opener, const Candidate *candidate, uint64_t most_nodes) {
    Board board = board_after(opener, candidate);
    Limits limits = time_share(&opener->limits, &opener->budget, SHARE_ALL);
    if (most_nodes && (!limits.nodes || limits.nodes > most_nodes)) limits.nodes = most_nodes;
    Report report = root_search(opener->context, opener->worker, &board, &limits,
                                opener->budget.signals, (Listener){0});
    opener->budget.nodes += report.nodes;
    report.score = level_impression(&limits, &board, report.score);
    return report;
}

static void look_again(Opener *opener, Candidate *candidate) {
    uint64_t nodes = FIRST_NODES + GROWTH * candidate->nodes;
    Report report = search_candidate(opener, candidate, nodes);
    candidate->is_final = report.score.kind == SCORE_EXACT ||
                          (opener->limits.depth && report.depth >= opener->limits.depth);
    if (!candidate->is_final && report.nodes < candidate->nodes) return; /* it was cut short */
    if (report.score.kind >= candidate->score.kind) candidate->score = report.score;
    candidate->nodes = report.nodes;
}

/* How far the opening is from a draw, with `doubts` times the likely error of its estimate. */
static int unfairness(const Opener *opener, const Candidate *candidate, int doubts) {
    if (candidate->score.kind == SCORE_NONE) return doubts * MAX_ESTIMATE;
    int distance = abs(score_order(candidate->score));
    if (score_is_proven(candidate->score)) return distance;
    int whim = opener->limits.seed ? (int)(candidate->lot % (VARIETY + 1)) : 0;
    int doublings = 63 - __builtin_clzll(candidate->nodes | FIRST_NODES);
    return 1 + distance + whim + (candidate->is_final ? 0 : doubts * 400 / (doublings - 2));
}

/* The opening that may yet turn out the fairest, or NULL if that is settled. */
static Candidate *most_promising(Opener *opener) {
    Candidate *best = opener->candidates;
    for (Candidate *each = best; each < opener->candidates + opener->count; each++) {
        if (is_twin(opener, each) || (each->is_final && opener->limits.lines > 1)) continue;
        if (each->is_final && unfairness(opener, each, 0) == 0) return NULL;
        if (unfairness(opener, each, -1) < unfairness(opener, best, -1) ||
            (best->is_final && opener->limits.lines > 1))
            best = each;
    }
    return best->is_final ? NULL : best;
}

/* The line of the fairest opening that starts with one of `moves`. */
static Report best_line(Opener *opener, MoveSet moves, bool traces) {
    const Candidate *best = opener->candidates;
    ScoreKind least_kind = SCORE_EXACT;
    for (Candidate *each = opener->candidates; each < opener->candidates + opener->count; each++) {
        if (is_twin(opener, each)) {
            each->score = each[-1].score;
            each->nodes = each[-1].nodes;
            each->is_final = each[-1].is_final;
        }
        if (!(moves >> each->moves[0] & 1)) continue;
        if (each->score.kind < least_kind) least_kind = each->score.kind;
        if (!(moves >> best->moves[0] & 1) ||
            unfairness(opener, each, 1) < unfairness(opener, best, 1))
            best = each;
    }
    Board board = board_after(opener, best);
    Report reply = {.score = best->score.kind ? best->score : (Score){SCORE_ESTIMATE, 0}};
    if (traces && reply.score.kind == SCORE_EXACT && !budget_is_spent(&opener->budget)) {
        Report traced = search_candidate(opener, best, 0);
        if (traced.score.kind == SCORE_EXACT) reply = traced;
    }
    if (reply.score.kind == SCORE_EXACT)
        reply.distance = distance_of_plies(score_plies_left(&board, reply.score.value));
    if (reply.score.value < 0) reply = swap_report(&board, &reply);

    Report line = {.score = score_negated(reply.score), .distance = reply.distance};
    /* A loss is no more certain than the least certain of the other openings. */
    if (line.score.value && score_is_proven(line.score) && line.score.kind > least_kind)
        line.score = least_kind == SCORE_DECIDED ? (Score){SCORE_DECIDED, -1}
                                                 : (Score){SCORE_ESTIMATE, -MAX_ESTIMATE};
    line.distance.plies += opener->discs;
    for (int i = 0; i < opener->discs; i++) line.variation[line.length++] = best->moves[i];
    for (int i = 0; i < reply.length; i++) line.variation[line.length++] = reply.variation[i];
    line.depth = line.score.kind == SCORE_EXACT ? line.distance.plies : line.length;
    return line;
}

static Report publish(Opener *opener, MoveSet moves, bool is_last) {
    Report best;
    int rank = 0;
    do {
        Report line = best_line(opener, moves, is_last);
        moves &= ~(1U << line.variation[0]);
        line.rank = ++rank;
        line.nodes = opener->budget.nodes;
        line.microseconds = budget_elapsed(&opener->budget);
        if (opener->listener.report) opener->listener.report(opener->listener.context, &line);
        if (rank == 1) best = line;
    } while (moves && rank < opener->limits.lines);
    return best;
}

Report fair_opening_search(SearchContext *context, Worker *worker, const Board *board,
                           const Limits *limits, Signals *signals, Listener listener) {
    Opener opener = {context,  worker,
                     board,    level_apply(limits),
                     listener, .discs = limits->swap_after - board->ply};
    opener.budget = time_budget(board, &opener.limits, signals);
    opener.limits.is_sober = true;
    /* Whoever opens has no forced win, so there is nothing to settle. */
    if (limits->mate) opener.limits.depth = 1;
    MoveSet moves = limits_moves(limits, board_legal_moves(board));
    Board scratch = *board;
    list_candidates(&opener, &scratch, moves, (Candidate){0});
    qsort(opener.candidates, opener.count, sizeof(Candidate), compare_lots);
    for (int i = 0; i < opener.count && !level_of(limits); i++)
        if (!is_twin(&opener, &opener.candidates[i])) consult_books(&opener, &opener.candidates[i]);
    for (Candidate *next; !budget_is_spent(&opener.budget) && (next = most_promising(&opener));) {
        look_again(&opener, next);
        if (next->nodes >= REPORTED_NODES) publish(&opener, moves, false);
    }
    return publish(&opener, moves, true);
}
