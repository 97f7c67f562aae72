#include "protocol/go.h"

#include <inttypes.h>
#include <limits.h>

#include "notation/notation.h"
#include "protocol/arguments.h"
#include "protocol/reply.h"

/* What we suppose to be on our clock, at most, when told only of the opponent's. */
enum { UNKNOWN_CLOCK_MILLISECONDS = 1000 };

static void print_info(void *context, const Report *report) {
    const Session *session = context;
    double seconds = (double)(report->microseconds > 0 ? report->microseconds : 1) / 1e6;
    Reply line = {0};
    reply_append(&line, "info depth %d", report->depth);
    if (session->lines > 1) reply_append(&line, " multipv %d", report->rank);
    reply_append_score(&line, session, "score", report->score, report->distance);
    reply_append(&line, " nodes %" PRIu64 " time %" PRId64 " nps %.0f", report->nodes,
                 report->microseconds / 1000, (double)report->nodes / seconds);
    if (session->details) reply_append(&line, " chance %d", score_chance(report->score));
    reply_append_moves(&line, session, "pv", report->variation, report->length);
    reply_send(session, &line);
}

static void print_bestmove(const Session *session, const Report *best) {
    Reply line = {0};
    reply_append(&line, "bestmove %s",
                 best->length > 0 ? column_name(best->variation[0], session->notation)
                                  : NULL_MOVE_TEXT);
    /* Harnesses for UGI take all that follows "bestmove" as the move. */
    bool moves_again = session->game.board.ply + 1 < session_swap_after(session);
    if (session->dialect == DIALECT_UCI && session->ponder && best->length > 1 && !moves_again)
        reply_append_moves(&line, session, "ponder", best->variation + 1, 1);
    reply_send(session, &line);
}

static void set_clock(Limits *limits, const Arguments *arguments, bool is_first) {
    Argument own = is_first ? ARGUMENT_FIRST_TIME : ARGUMENT_SECOND_TIME;
    Argument other = is_first ? ARGUMENT_SECOND_TIME : ARGUMENT_FIRST_TIME;
    if (arguments->given[own]) {
        limits->has_clock = true;
        limits->time = arguments->values[own];
        limits->increment =
            arguments->values[is_first ? ARGUMENT_FIRST_INCREMENT : ARGUMENT_SECOND_INCREMENT];
    } else if (arguments->given[other] && !limits->has_movetime) {
        limits->has_clock = true;
        limits->time = arguments_limit(arguments, other, UNKNOWN_CLOCK_MILLISECONDS);
    }
}

static Limits limits_of(const Session *session, const Arguments *arguments) {
    Limits limits = {.moves_to_go = (int)arguments->values[ARGUMENT_MOVES_TO_GO],
                     .has_movetime = arguments->given[ARGUMENT_MOVETIME],
                     .movetime = arguments->values[ARGUMENT_MOVETIME],
                     .overhead = session->move_overhead,
                     .nodes = arguments_limit(arguments, ARGUMENT_NODES, LLONG_MAX),
                     .depth = (int)arguments_limit(arguments, ARGUMENT_DEPTH, MAX_CELLS),
                     .mate = (int)arguments_limit(arguments, ARGUMENT_MATE, MAX_CELLS),
                     .moves = (MoveSet)arguments->values[ARGUMENT_SEARCHMOVES],
                     .lines = session->lines,
                     .level = session->level,
                     .seed = session->seed,
                     .swap_after = session_swap_after(session)};
    set_clock(&limits, arguments, swap_seat_to_act(&session->game) == PLAYER_FIRST);
    return limits;
}

static void run_search(Session *session, const Arguments *arguments) {
    Limits limits = limits_of(session, arguments);
    const Driver *driver = &session->driver;
    Signals *signals = driver->begin_search(driver->context, arguments->given[ARGUMENT_INFINITE],
                                            arguments->given[ARGUMENT_PONDER]);
    Report best = engine_search(session->engine, &session->game.board, &limits, signals,
                                (Listener){print_info, session});
    /* First, so that an isready sent in answer to bestmove is not taken for one in mid-search. */
    driver->end_search(driver->context, session->dialect == DIALECT_UCI);
    print_bestmove(session, &best);
}

/* Done within a few hundredths of a second, and so never cut short. */
static bool is_quick_perft(const Board *board, int depth) {
    enum { QUICK_GAMES = 10000000 };
    int games = 1;
    for (; depth > 0 && games < QUICK_GAMES; depth--) games *= board->geometry.width;
    return games < QUICK_GAMES;
}

/* The count is short if `signals` say stop. */
static uint64_t count_after(Board *board, Move move, int depth, const Signals *signals) {
    uint64_t total = 0;
    board_play(board, move);
    if (is_quick_perft(board, depth))
        total = board_perft(board, depth - 1);
    else
        for (Move next = 0; next < board->geometry.width && !signals->stop; next++)
            if (board_can_play(board, next)) total += count_after(board, next, depth - 1, signals);
    board_undo(board, move);
    return total;
}

static void print_perft(Session *session, int depth, const Signals *signals) {
    Board *board = &session->game.board;
    uint64_t total = depth == 0;
    for (Move move = 0; depth > 0 && move < board->geometry.width; move++) {
        if (!board_can_play(board, move)) continue;
        uint64_t count = count_after(board, move, depth, signals);
        if (signals->stop) {
            reply_error(session, ERROR_CUT_SHORT, "perft was stopped before it had a total");
            return;
        }
        reply(session, "%s: %" PRIu64, column_name(move, session->notation), count);
        total += count;
    }
    reply(session, "nodes %" PRIu64, total);
}

static void run_perft(Session *session, int depth) {
    if (is_quick_perft(&session->game.board, depth)) {
        print_perft(session, depth, &(Signals){0});
        return;
    }
    const Driver *driver = &session->driver;
    print_perft(session, depth, driver->begin_search(driver->context, false, false));
    driver->end_search(driver->context, false);
}

bool go_run(Session *session, char *text, Error *error) {
    Arguments arguments;
    if (!arguments_parse(&arguments, session, "go", text, error)) return false;
    if (arguments.given[ARGUMENT_PERFT]) {
        run_perft(session, (int)arguments.values[ARGUMENT_PERFT]);
        return true;
    }
    if (!session_prepare(session, error)) return false;
    run_search(session, &arguments);
    return true;
}
