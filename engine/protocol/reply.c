#include "protocol/reply.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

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

void reply_unknown_word(const Session *session, const char *command, const char *word) {
    if (!word) return;
    Error warning;
    error_set(&warning, "unknown argument of %s: '%.40s'", command, word);
    reply(session, REPLY_ERROR "%s", warning.text);
}
