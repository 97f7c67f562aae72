#include "protocol/teach.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "game/geometry.h"
#include "notation/notation.h"
#include "protocol/arguments.h"
#include "protocol/reply.h"

enum { DEFAULT_PUZZLE_LENGTH = 3 };

/* Milliseconds, for a command that is given no limit. */
enum { UNTIL_PROVEN = 0, EXPLAIN_TIME = 1000, PUZZLE_TIME = 10000 };

static Limits limits_of(const Session *session, const Arguments *arguments, int usual_time) {
    Limits limits = {.has_movetime = arguments->given[ARGUMENT_MOVETIME],
                     .movetime = arguments->values[ARGUMENT_MOVETIME],
                     .nodes = arguments_limit(arguments, ARGUMENT_NODES, LLONG_MAX),
                     .swap_after = session_swap_after(session)};
    if (limits.has_movetime || limits.nodes || usual_time == UNTIL_PROVEN) return limits;
    limits.has_movetime = true;
    limits.movetime = usual_time;
    return limits;
}

static Signals *begin_work(const Session *session) {
    return session->driver.begin_search(session->driver.context, false, false);
}

static void end_work(const Session *session) {
    session->driver.end_search(session->driver.context, false);
}

/* For a command about one move of the session's position. */
static bool prepare_for_move(Session *session, const char *command, char *text,
                             Arguments *arguments, Error *error) {
    if (session->game.board.result != RESULT_NONE) {
        error_set(error, "the game is already over");
        return session_fail(session, ERROR_GAME_OVER);
    }
    return arguments_parse(arguments, session, command, text, error) &&
           session_prepare(session, error);
}

static Move move_of(const Arguments *arguments) {
    return arguments->given[ARGUMENT_MOVE] ? (Move)arguments->values[ARGUMENT_MOVE] : NO_MOVE;
}

static void print_verdict(const Session *session, const Judgement *verdict) {
    Reply line = {0};
    reply_append(&line, "grade %s", GRADE_NAMES[verdict->grade]);
    reply_append_moves(&line, session, "best", &verdict->best_move, 1);
    reply_append_score(&line, session, "before", verdict->best, (Distance){0});
    reply_append_score(&line, session, "after", verdict->played, (Distance){0});
    reply_append(&line, " chances %d %d balanced %s", score_chance(verdict->best),
                 score_chance(verdict->played),
                 score_is_balanced(verdict->best) ? "true" : "false");
    if (verdict->weight) reply_append(&line, " weight %d", verdict->weight);
    if (verdict->oversights) reply_append(&line, " oversights");
    for (int bit = 0; OVERSIGHT_NAMES[bit]; bit++)
        if (verdict->oversights >> bit & 1) reply_append(&line, " %s", OVERSIGHT_NAMES[bit]);
    reply_send(session, &line);
}

bool teach_grade(Session *session, char *text, Error *error) {
    Arguments arguments = {0};
    if (!prepare_for_move(session, "grade", text, &arguments, error)) return false;
    Limits limits = limits_of(session, &arguments, UNTIL_PROVEN);
    Judgement verdict = engine_grade(session->engine, &session->game.board, move_of(&arguments),
                                     &limits, begin_work(session));
    end_work(session);
    print_verdict(session, &verdict);
    return true;
}

static void append_reason(Reply *line, const Session *session, const Reason *reason) {
    reply_append(line, "reason %s", reason->kind);
    if (session->details && reason->better != NO_MOVE)
        reply_append_moves(line, session, "better", &reason->better, 1);
    if (reason->cells.count) reply_append(line, " cells");
    for (int i = 0; i < reason->cells.count; i++)
        reply_append(line, " " CELL_FORMAT, CELL_NAME(reason->cells.at[i]));
    reply_append_moves(line, session, "pv", reason->variation.moves, reason->variation.length);
    if (reason->goal) reply_append(line, " goal %s", reason->goal);
    if (reason->side)
        reply_append(line, " side %s", reason->side == PLAYER_FIRST ? "first" : "second");
    if (reason->goal) reply_append(line, " pairs%s", reason->pairs);
    reply_append(line, " text %s", reason->text);
}

static void append_lines(Reply *lines, const Reason *reason) {
    for (int i = 0; i < reason->line_count; i++) {
        char word[32];
        snprintf(word, sizeof word, " " LINE_FORMAT, LINE_NAME(reason->lines[i]));
        if (!strstr(lines->text, word))
            reply_append(lines, "%s%s", lines->length ? "" : "lines", word);
    }
}

/* A client that has not asked for details gets a better move as the end of the last sentence. */
static void print_reasons(const Session *session, const Explanation *explanation) {
    const Reason *end = explanation->reasons + explanation->count;
    for (const Reason *reason = explanation->reasons; reason < end;) {
        Reply line = {0}, lines = {0};
        append_reason(&line, session, reason);
        append_lines(&lines, reason++);
        if (!session->details && reason < end && strcmp(reason->kind, REASON_BETTER) == 0) {
            reply_append(&line, " %s", reason->text);
            append_lines(&lines, reason++);
        }
        reply_send(session, &line);
        if (lines.length) reply_send(session, &lines);
    }
}

bool teach_explain(Session *session, char *text, Error *error) {
    Arguments arguments = {0};
    if (!prepare_for_move(session, "explain", text, &arguments, error)) return false;
    Explanation explanation = {.move = move_of(&arguments),
                               .names = {session->names[0], session->names[1]},
                               .numbers_columns = session->column_names == NOTATION_DIGITS};
    Limits limits = limits_of(session, &arguments, EXPLAIN_TIME);
    bool done = engine_explain(session->engine, &session->game.board, &limits, begin_work(session),
                               &explanation, error);
    end_work(session);
    print_reasons(session, &explanation);
    return done || session_fail(session, ERROR_NO_MEMORY);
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
    if (!geometry_check_area(session->geometry, error))
        return session_fail(session, ERROR_BAD_OPTION);
    if (!arguments_parse(&arguments, session, "puzzle", text, error) ||
        !session_prepare(session, error))
        return false;
    int length = (int)arguments.values[ARGUMENT_LENGTH];
    Puzzle puzzle = {.geometry = session->geometry,
                     .seed = (uint32_t)arguments.values[ARGUMENT_SEED],
                     .length = length ? length : DEFAULT_PUZZLE_LENGTH,
                     .is_defence = arguments.given[ARGUMENT_DEFENCE]};
    Limits limits = limits_of(session, &arguments, PUZZLE_TIME);
    PuzzleStatus status =
        engine_make_puzzle(session->engine, &limits, begin_work(session), &puzzle);
    end_work(session);
    if (status == PUZZLE_CUT_SHORT) {
        error_set(error, "the search for a puzzle was cut short");
        return session_fail(session, ERROR_CUT_SHORT);
    }
    if (status == PUZZLE_NOT_FOUND) {
        error_set(error, "%d games on this board held no puzzle of length %d", MAX_PUZZLE_GAMES,
                  puzzle.length);
        return session_fail(session, ERROR_NO_PUZZLE);
    }
    print_puzzle(session, &puzzle);
    return true;
}
