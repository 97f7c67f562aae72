#include "protocol/reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "game/score.h"
#include "notation/notation.h"

static void append(Reply *line, const char *format, va_list arguments) {
    char *end = line->text + line->length;
    vsnprintf(end, sizeof line->text - (size_t)line->length, format, arguments);
    line->length += (int)strlen(end);
}

void reply_append(Reply *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(line, format, arguments);
    va_end(arguments);
}

void reply_append_moves(Reply *line, const Session *session, const char *keyword, const Move *moves,
                        int count) {
    if (count > 0) reply_append(line, " %s", keyword);
    for (int i = 0; i < count; i++)
        reply_append(line, " %s", column_name(moves[i], session->notation));
}

void reply_append_score(Reply *line, const Session *session, const char *keyword, Score score,
                        Distance distance) {
    reply_append(line, " %s ", keyword);
    if (score.kind == SCORE_ESTIMATE) {
        reply_append(line, "cp %d", score.value);
    } else if (score.value == 0) {
        reply_append(line, "cp 0 wdl 0 1000 0");
    } else if (score.kind == SCORE_DECIDED) {
        reply_append(line, score.value > 0 ? "cp 20000 wdl 1000 0 0" : "cp -20000 wdl 0 0 1000");
    } else {
        if (!distance.plies)
            distance = distance_of_plies(score_plies_left(&session->game.board, score.value));
        int count = session->dialect == DIALECT_UGI ? distance.plies : distance.winners_moves;
        reply_append(line, "mate %d", score.value > 0 ? count : -count);
    }
}

void reply_send(const Session *session, Reply *line) {
    while (line->length > 0 && line->text[line->length - 1] == ' ') line->text[--line->length] = 0;
    session->driver.print(session->driver.context, line->text);
}

void reply(const Session *session, const char *format, ...) {
    Reply line = {0};
    va_list arguments;
    va_start(arguments, format);
    append(&line, format, arguments);
    va_end(arguments);
    reply_send(session, &line);
}

void reply_error(const Session *session, ErrorCode code, const char *cause) {
    static const char *const NAMES[] = {
        [ERROR_SKIPPED] = "skipped",           [ERROR_BAD_LINE] = "bad-line",
        [ERROR_BAD_OPTION] = "bad-option",     [ERROR_BAD_POSITION] = "bad-position",
        [ERROR_BAD_ARGUMENT] = "bad-argument", [ERROR_NO_POSITION] = "no-position",
        [ERROR_GAME_OVER] = "game-over",       [ERROR_NO_MEMORY] = "no-memory",
        [ERROR_NO_PUZZLE] = "no-puzzle",       [ERROR_CUT_SHORT] = "cut-short"};
    if (session->details)
        reply(session, "info string error: [%s] %s", NAMES[code], cause);
    else
        reply(session, "info string error: %s", cause);
}

void reply_unknown_word(const Session *session, const char *command, const char *word) {
    if (!word) return;
    Error warning;
    error_set(&warning, "unknown argument of %s: '%.40s'", command, word);
    reply_error(session, ERROR_SKIPPED, warning.text);
}
