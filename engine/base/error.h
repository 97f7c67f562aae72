/* The cause of a failure, in words, on its way to whoever may print it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdarg.h>
#include <stdbool.h>

typedef struct {
    char text[512];
    int code;         /* for programs: 0, or one that the failing function's header lists */
    char advice[124]; /* with a code: what it asks of a user at the command line */
} Error;

/* Returns false, so that a failing function can end in `return error_set(...)`. Control
 * characters become '?': a cause often quotes input, and must stay one printable line. One that is
 * too long loses its middle, as the reason follows the path. The old text may be an argument. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool error_set_list(Error *error, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

/* Puts "CONTEXT: " before the cause already in `error`. Returns false. */
bool error_prefix(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds a code and its advice to the cause already in `error`. Returns false. */
bool error_advise(Error *error, int code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
