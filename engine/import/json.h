/* Finds the way through JSON where it lies, with no tree. Python and numpy print much the same, so
 * quotes may be single or missing, and spaces may stand for commas. */
#ifndef IMPORT_JSON_H
#define IMPORT_JSON_H

#include <stddef.h>

#include "base/error.h"

enum { MAX_JSON_DEPTH = 32 };

/* How far the brackets of a value are closed. Start with all zero. */
typedef struct {
    char closers[MAX_JSON_DEPTH];
    int depth;
    char quote;    /* that the open string began with, or 0 */
    char previous; /* the last character, which an escape turns into a space */
    char last;     /* the last one that is no space */
} JsonScan;

/* Scans on. Returns the end of the outermost brackets, or of the text if they are still open. */
const char *json_scan(JsonScan *scan, const char *text, Error *error);

/* A value is a pointer to its first character, in text that json_scan() has found closed. An object
 * is a list of keys and values. All of these take NULL, and give it where there is no such value.
 */
const char *json_first(const char *value);
const char *json_next(const char *value);
/* The value of the key `name`, in any case. */
const char *json_member(const char *object, const char *name);

static inline bool json_is_list(const char *value) { return value && *value == '['; }
static inline bool json_is_object(const char *value) { return value && *value == '{'; }

const char *json_end(const char *value);

/* Copies what fits of a string's content, or of any other value as it is written, and undoes its
 * escapes. Returns the end of the copy. */
char *json_copy(char *to, size_t size, const char *value);

#endif
