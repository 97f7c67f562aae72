#include "search/repertoire.h"

#include "base/random.h"
#include "game/grade.h"
#include "search/level.h"
#include "search/time_manager.h"

enum {
    TRUSTED_DOUBLINGS = 2, /* an entry stands for a search of up to four times its nodes */
    VARIETY = 8,           /* centipawns within which a seed picks among the moves */
};

typedef struct {
    BookEntry entry; /* a move, with its score for the side that makes it */
    int order;
} BookChoice;

static bool is_deep_enough(BookEntry entry, const Budget *budget) {
    if (budget->allowed == INT64_MAX && budget->max_nodes == UINT64_MAX) return false;
    return budget_expected_nodes(budget) >> TRUSTED_DOUBLINGS >> entry.effort <= 1;
}

static Score score_of(BookEntry entry) { return (Score){entry.kind, entry.score}; }

bool repertoire_judge(const SearchContext *context, const Board *board, const Budget *budget,
                      Score *score) {
    BookEntry entry;
    if (!context->repertoire || !book_find(context->repertoire, board, &entry)) return false;
    *score = score_of(entry);
    return is_deep_enough(entry, budget);
}

static bool find_choice(const Book *book, Board board, Move move, BookEntry *entry) {
    board_play(&board, move);
    if (board.result != RESULT_NONE || !book_find(book, &board, entry)) return false;
    entry->score = -entry->score;
    entry->move = move;
    return true;
}

/* Ranks the allowed moves that the book knows. Returns how many lines are wanted, or 0 if a move
 * that it does not know could be among them. */
static int rank_choices(const Book *book, const Board *board, const Limits *limits,
                        BookChoice choices[MAX_SIDE]) {
    BookEntry best;
    if (!book_find(book, board, &best)) return 0;
    MoveSet allowed = limits_moves(limits, board_legal_moves(board)), unknown = 0;
    Random random = {limits->seed + best.key};
    int count = 0;
    for (MoveSet rest = allowed; rest; rest &= rest - 1) {
        BookChoice choice = {.entry = best};
        Move move = __builtin_ctz(rest);
        if (move != best.move && !find_choice(book, *board, move, &choice.entry)) {
            unknown |= 1U << move;
            continue;
        }
        bool varies = limits->seed && limits->lines <= 1 && choice.entry.kind == SCORE_ESTIMATE;
        int whim = varies ? (int)random_below(&random, VARIETY + 1) : 0, place = count++;
        choice.order = 2 * (score_order(score_of(choice.entry)) + whim) + (move == best.move);
        for (; place > 0 && choices[place - 1].order < choice.order; place--)
            choices[place] = choices[place - 1];
        choices[place] = choice;
    }
    if (limits->lines <= 1 && allowed >> best.move & 1) {
        choices[0].entry.effort = best.effort; /* the work on all moves went into the choice */
        return 1;
    }
    return unknown ? 0 : at_most(count, limits_lines(limits));
}

static Report report_of(const Book *book, Board board, BookEntry entry) {
    Report report = {.score = score_of(entry)};
    do {
        report.variation[report.length++] = entry.move;
        board_play(&board, entry.move);
    } while (board.result == RESULT_NONE && book_find(book, &board, &entry));
    report.depth = report.length;
    return report;
}

Report repertoire_search(SearchContext *context, Worker *worker, const Board *board,
                         const Limits *limits, Signals *signals, Listener listener) {
    const Book *book = context->repertoire;
    BookChoice choices[MAX_SIDE] = {0};
    bool applies = book && board->result == RESULT_NONE && !level_of(limits) && !limits->depth &&
                   !limits->mate;
    int lines = applies ? rank_choices(book, board, limits, choices) : 0;
    Budget budget = time_budget(board, limits, signals);
    bool is_enough = lines > 0;
    for (int line = 0; line < lines; line++)
        is_enough &= is_deep_enough(choices[line].entry, &budget);
    if (!is_enough) {
        Report found = root_search(context, worker, board, limits, signals, listener);
        /* No estimate may overrule a proof. */
        if (!lines || choices[0].entry.kind == SCORE_ESTIMATE || score_is_proven(found.score))
            return found;
        budget.nodes = found.nodes;
    }
    Report best;
    for (int line = 0; line < lines; line++) {
        Report report = report_of(book, *board, choices[line].entry);
        report.rank = line + 1;
        report.nodes = budget.nodes;
        report.microseconds = budget_elapsed(&budget);
        if (listener.report) listener.report(listener.context, &report);
        if (line == 0) best = report;
    }
    return best;
}
