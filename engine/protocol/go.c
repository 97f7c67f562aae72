#include "protocol/go.h"

#include <inttypes.h>

#include "game/score.h"
#include "notation/notation.h"
#include "protocol/go_request.h"
#include "protocol/position.h"
#include "protocol/reply.h"

static void append_score(Reply *line, const Session *session, Score score) {
    if (score.kind == SCORE_ESTIMATE) {
        reply_append(line, " score cp %d", score.value);
    } else if (score.value == 0) {
        reply_append(line, " score cp 0 wdl 0 1000 0");
    } else if (score.kind == SCORE_OUTCOME) {
        reply_append(line, score.value > 0 ? " score cp 20000 wdl 1000 0 0"
                                           : " score cp -20000 wdl 0 0 1000");
    } else {
        int plies = score_plies_left(&session->game.board, score.value);
        int distance = session->dialect == DIALECT_UGI ? plies : (plies + 1) / 2;
        reply_append(line, " score mate %d", score.value > 0 ? distance : -distance);
    }
}

static void print_info(void *context, const Report *report) {
    const Session *session = context;
    double seconds = (double)(report->microseconds > 0 ? report->microseconds : 1) / 1e6;
    Reply line = {0};
    reply_append(&line, "info depth %d", report->depth);
    if (session->lines > 1) reply_append(&line, " multipv %d", report->rank);
    append_score(&line, session, report->score);
    reply_append(&line, " nodes %" PRIu64 " time %" PRId64 " nps %.0f", report->nodes,
                 report->microseconds / 1000, (double)report->nodes / seconds);
    if (report->length > 0) reply_append(&line, " pv");
    for (int i = 0; i < report->length; i++)
        reply_append(&line, " %s", column_name(report->variation[i], session->notation));
    reply_send(session, &line);
}

static void print_bestmove(const Session *session, const Report *best) {
    Reply line = {0};
    reply_append(&line, "bestmove %s",
                 best->length > 0 ? column_name(best->variation[0], session->notation)
                                  : NULL_MOVE_TEXT);
    /* Harnesses for UGI take all that follows "bestmove" as the move. */
    if (session->dialect == DIALECT_UCI && session->ponder && best->length > 1)
        reply_append(&line, " ponder %s", column_name(best->variation[1], session->notation));
    reply_send(session, &line);
}

static void run_search(Session *session, GoRequest *request) {
    request->limits.overhead = session->move_overhead;
    request->limits.lines = session->lines;
    request->limits.level = session->level;
    request->limits.seed = session->seed;
    const Driver *driver = &session->driver;
    Signals *signals = driver->begin_search(driver->context, request->infinite, request->ponder);
    Report best = engine_search(session->engine, &session->game.board, &request->limits, signals,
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
            reply(session, REPLY_ERROR "perft was stopped before it had a total");
            return;
        }
        reply(session, "%s: %" PRIu64, column_name(move, session->notation), count);
        total += count;
    }
    reply(session, "nodes %" PRIu64, total);
}

static void run_perft(Session *session, int depth) {
    if (is_quick_perft(&session->game.board, depth)) {
        print_perft(session, depth, &(Signals){false, false});
        return;
    }
    const Driver *driver = &session->driver;
    print_perft(session, depth, driver->begin_search(driver->context, false, false));
    driver->end_search(driver->context, false);
}

bool go_run(Session *session, char *arguments, Error *error) {
    GoRequest request;
    if (!position_require(session, error) ||
        !go_request_parse(&request, &session->game.board, arguments, error))
        return false;
    if (request.perft) {
        run_perft(session, request.perft_depth);
        return true;
    }
    if (!engine_prepare(session->engine, false, error)) return false;
    run_search(session, &request);
    return true;
}
