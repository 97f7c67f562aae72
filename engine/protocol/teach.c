#include "protocol/teach.h"

#include <limits.h>

#include "game/geometry.h"
#include "notation/notation.h"
#include "protocol/arguments.h"
#include "protocol/position.h"
#include "protocol/reply.h"

enum { DEFAULT_PUZZLE_LENGTH = 3 };

/* `usual` is the time allowed if no limit is given. The driver's end_search must follow. */
static Budget begin_work(Session *session, const Arguments *arguments, Microseconds usual) {
    const Driver *driver = &session->driver;
    Budget budget = budget_start(driver->begin_search(driver->context, false, false),
                                 arguments_limit(arguments, ARGUMENT_NODES, LLONG_MAX));
    if (arguments->given[ARGUMENT_MOVETIME])
        budget.allowed = arguments->values[ARGUMENT_MOVETIME] * MILLISECOND;
    else if (!arguments->given[ARGUMENT_NODES])
        budget.allowed = usual;
    return budget;
}

static void print_reason(const Session *session, const Reason *reason) {
    Reply line = {0};
    reply_append(&line, "reason %s%s", reason->kind, reason->cells.count ? " cells" : "");
    for (int i = 0; i < reason->cells.count; i++)
        reply_append(&line, " " CELL_FORMAT, CELL_NAME(reason->cells.at[i]));
    reply_append_moves(&line, session, "pv", reason->variation.moves, reason->variation.length);
    reply_append(&line, " text %s", reason->text);
    reply_send(session, &line);
}

bool teach_explain(Session *session, char *text, Error *error) {
    Arguments arguments;
    if (!position_require(session, error) ||
        !arguments_parse(&arguments, session, "explain", text, error) ||
        !engine_prepare(session->engine, false, error))
        return false;
    Explanation explanation = {
        .move = arguments.given[ARGUMENT_MOVE] ? (Move)arguments.values[ARGUMENT_MOVE] : NO_MOVE,
        .names = {session->names[0], session->names[1]}};
    Budget budget = begin_work(session, &arguments, SECOND);
    bool done = engine_explain(session->engine, &session->game.board, &budget, &explanation, error);
    session->driver.end_search(session->driver.context, false);
    for (int i = 0; i < explanation.count; i++) print_reason(session, &explanation.reasons[i]);
    return done;
}

static void print_puzzle(const Session *session, const Puzzle *puzzle) {
    Reply line = {0};
    reply_append(&line, "puzzle length %d", puzzle->length);
    reply_append_moves(&line, session, "solution", puzzle->solution.moves, 1);
    reply_append_moves(&line, session, "moves", puzzle->game.moves, puzzle->game.length);
    reply_append_moves(&line, session, "pv", puzzle->solution.moves, puzzle->solution.length);
    reply_send(session, &line);
}

bool teach_puzzle(Session *session, char *text, Error *error) {
    Arguments arguments;
    if (!geometry_check_area(session->geometry, error) ||
        !arguments_parse(&arguments, session, "puzzle", text, error) ||
        !engine_prepare(session->engine, false, error))
        return false;
    int length = (int)arguments.values[ARGUMENT_LENGTH];
    Puzzle puzzle = {.geometry = session->geometry,
                     .seed = (uint32_t)arguments.values[ARGUMENT_SEED],
                     .length = length ? length : DEFAULT_PUZZLE_LENGTH};
    Budget budget = begin_work(session, &arguments, 10 * SECOND);
    bool done = engine_make_puzzle(session->engine, &budget, &puzzle, error);
    session->driver.end_search(session->driver.context, false);
    if (done) print_puzzle(session, &puzzle);
    return done;
}
