#include "rules/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "rules/text.h"

bool error_set(Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    text_make_printable(error->text);
    return false;
}

bool error_prefix(Error *error, const char *format, ...) {
    Error cause = *error;
    char context[sizeof cause.text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", context, cause.text);
}
