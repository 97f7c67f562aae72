#include "protocol/reply.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"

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

void reply_send(const Reply *line) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    int length = line->length;
    while (length > 0 && line->text[length - 1] == ' ') length--;
    pthread_mutex_lock(&lock);
    printf("%.*s\n", length, line->text);
    system_flush();
    pthread_mutex_unlock(&lock);
}

void reply(const char *format, ...) {
    Reply line = {0};
    va_list arguments;
    va_start(arguments, format);
    append(&line, format, arguments);
    va_end(arguments);
    reply_send(&line);
}

void reply_error(const char *cause) { reply("info string error: %s", cause); }
