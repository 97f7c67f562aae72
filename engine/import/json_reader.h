/* The positions in a JSON value: a list of moves or cells, an object's fields, a list or pandas's
 * table of those, or Kaggle's episode. */
#ifndef IMPORT_JSON_READER_H
#define IMPORT_JSON_READER_H

#include "base/line_reader.h"
#include "import/record.h"

enum { MAX_JSON_MIB = 16, MAX_JSON_COLUMNS = 32 };

/* The positions that a value lists, or a field beside them: one for each, or the same for all. */
typedef struct {
    const char *key, *next;
    int stride; /* how many values each takes: 0, 1, or 2 if the rows' numbers are its keys */
} JsonColumn;

typedef struct {
    char *text; /* the value, and behind it room for the copies of its fields */
    size_t size, room;
    long long items; /* taken from the columns */
    int column_count;
    JsonColumn columns[MAX_JSON_COLUMNS];
    Fields record;
} JsonReader;

/* Takes a value from `start`, in the reader's line, up to its closing bracket. `rest` gets what
 * follows that in the line. */
ReadStatus json_reader_take(JsonReader *json, LineReader *lines, const char *start,
                            const char **rest, Error *error);

/* These read the first position of that value and then, while there are more, the next. */
bool json_reader_first(JsonReader *json, const TextDialect *dialect, Imported *position,
                       Error *error);
bool json_reader_next(JsonReader *json, const TextDialect *dialect, Imported *position,
                      Error *error);

static inline bool json_reader_has_more(const JsonReader *json) {
    return json->column_count > 0 && json->columns->next;
}

/* Adds the fields of an object that has this role. `*copies` must have room for twice its text. */
void json_add_fields(Fields *record, const char *object, FieldRole role, const TextDialect *dialect,
                     char **copies);

#endif
