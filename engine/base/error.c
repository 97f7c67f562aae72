#include "base/error.h"

#include <stdio.h>
#include <string.h>

#include "base/printable.h"

/* Room for two of the longest paths, and how much of the start of a long cause is kept. */
enum { WHOLE_SIZE = 10000, HEAD_LENGTH = 200 };

bool error_set_list(Error *error, const char *format, va_list arguments) {
    char whole[WHOLE_SIZE];
    vsnprintf(whole, sizeof whole, format, arguments);
    size_t length = strlen(whole);
    if (length >= sizeof error->text) {
        size_t excess = length + 1 - sizeof error->text;
        memmove(whole + HEAD_LENGTH, whole + HEAD_LENGTH + excess,
                sizeof error->text - HEAD_LENGTH);
        memset(whole + HEAD_LENGTH, '.', 3);
    }
    text_copy_printable(error->text, sizeof error->text, whole);
    error->code = 0;
    *error->advice = '\0';
    return false;
}

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    error_set_list(error, format, arguments);
    va_end(arguments);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    Error context;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&context, format, arguments);
    va_end(arguments);
    error_set(&context, "%s: %s", context.text, error->text);
    memcpy(error->text, context.text, sizeof error->text);
    return false;
}

bool error_advise(Error *error, int code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->advice, sizeof error->advice, format, arguments);
    va_end(arguments);
    text_make_printable(error->advice);
    error->code = code;
    return false;
}
