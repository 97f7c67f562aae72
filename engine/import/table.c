#include "import/table.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "game/geometry.h"
#include "import/json.h"
#include "import/json_reader.h"

#define DELIMITERS ",;\t"

/* Within quotes, two of them stand for one. Returns the end of the text if there is none. */
static const char *closing_quote(const char *text) {
    while (*(text += strcspn(text, "\"")) && text[1] == '"') text += 2;
    return text;
}

/* Only a quote at the start of a cell opens it. */
static bool leaves_quote_open(const char *line, const char *delimiters, bool is_open) {
    for (;; line++, is_open = false) {
        if (!is_open) line += strspn(line, " ");
        if ((is_open || *line == '"') && !*(line = closing_quote(line + !is_open))) return true;
        if (!*(line += strcspn(line, delimiters))) return false;
    }
}

bool table_take_row(const Table *table, LineReader *lines, bool may_span, char *row, Error *error) {
    const char *delimiters = table->columns > 1 ? (char[]){table->delimiter, '\0'} : DELIMITERS;
    char *end = stpcpy(row, lines->line);
    bool fits = true, is_open = may_span && strchr(row, '"') &&
                                (table->columns > 1 || !strchr("[(", *row)) &&
                                leaves_quote_open(row, delimiters, false);
    for (; is_open; is_open = leaves_quote_open(lines->line, delimiters, true)) {
        ReadStatus status = line_reader_next(lines, error);
        const char *close = closing_quote(lines->line);
        if (status == READ_END ||
            (*close && !strchr(delimiters, close[1 + strspn(close + 1, " ")])))
            return error_set(error, "a quote is not closed, so that the row runs on to line %lld",
                             lines->number);
        fits &= status == READ_OK && (size_t)(end - row) + strlen(lines->line) < MAX_LINE_LENGTH;
        if (fits) end = stpcpy(stpcpy(end, "\n"), lines->line);
    }
    return fits || error_set(error, "the row is longer than %d bytes, or holds a zero byte",
                             MAX_LINE_LENGTH);
}

/* Copies the cell at `*row` to `*to`, and moves both on; `*row` to NULL after the last cell. */
static char *take_cell(const char **row, char delimiter, char **to) {
    const char *from = *row + strspn(*row, " ");
    char *cell = *to, *end = cell;
    if (*from == '"') {
        for (const char *close = closing_quote(++from); from < close; from += 1 + (*from == '"'))
            *end++ = *from;
        from += *from == '"';
    }
    while (*from && *from != delimiter) *end++ = *from++;
    *end = '\0';
    *to = end + 1;
    *row = *from ? from + 1 : NULL;
    return text_trim(cell);
}

static char delimiter_of(const char *row) {
    if (*text_skip_spaces(row) == '|') return '|';
    const char *first = strpbrk(*row == '"' ? closing_quote(row + 1) : row, DELIMITERS);
    return first ? *first : ' ';
}

static HeaderKind read_names(Fields *record, char *names, const char *row,
                             const TextDialect *dialect) {
    char delimiter = delimiter_of(row);
    int cells = geometry_cells(dialect->geometry), run = 0, positions = 0, remarks = 0, words = 0;
    long numbers = 0, last = 0;
    for (record->count = 0; row && record->count < MAX_FIELDS;) {
        const char *name = take_cell(&row, delimiter, &names);
        if (delimiter == ' ' && !*name) continue;
        Field *field = &record->fields[record->count++];
        *field = (Field){name, NULL, field_role(name, dialect)};
        positions += field->role <= ROLE_GAME;
        remarks += field->role == ROLE_REMARK;
        words += isalpha((unsigned char)*name) && name[1] && !strchr(name, '(');
        /* The only numbers in a header count its columns. */
        if (strspn(name, TEXT_DIGITS "-")) {
            long number = text_holds_only(name, TEXT_DIGITS) ? strtol(name, NULL, 10) : -1;
            if (number < 0 || (numbers++ ? number - 1 != last : number > 1)) return HEADER_NONE;
            last = number;
        }
        run = *name && isdigit((unsigned char)name[strlen(name) - 1]) ? run + 1 : 0;
        if (run == cells && !dialect->column) field[1 - cells].role = ROLE_CELLS, positions++;
        if (run == cells + 1 && !dialect->column) field[-cells].role = ROLE_UNKNOWN, positions--;
    }
    if (numbers > 0 && numbers < MIN_SIDE) return HEADER_NONE;
    /* Spaces part the words of a sentence too, so only "moves score" and its like count. */
    if (delimiter == ' ' &&
        (!positions || record->fields->role > ROLE_GAME || remarks < record->count - 1))
        return HEADER_NONE;
    return positions ? HEADER_WITH_POSITION : words > 1 ? HEADER_WITHOUT_POSITION : HEADER_NONE;
}

HeaderKind table_header_kind(const char *row, const TextDialect *dialect) {
    char names[MAX_LINE_LENGTH + 1];
    Fields record;
    return read_names(&record, names, row, dialect);
}

void table_set_header(Table *table, const char *row, const TextDialect *dialect) {
    bool has_position =
        read_names(&table->record, table->names, row, dialect) == HEADER_WITH_POSITION;
    table->needs_delimiter = !has_position || table->record.fields->role <= ROLE_GAME;
    table->columns = table->record.count;
    table->delimiter = delimiter_of(row);
}

bool table_has_row(const Table *table, const char *row) {
    return table->columns > 1 && (!table->needs_delimiter || strchr(row, table->delimiter));
}

bool table_read_row(Table *table, const char *row, const TextDialect *dialect, Imported *position,
                    Error *error) {
    Fields *record = &table->record;
    char *to = table->values;
    bool is_spaced = table->delimiter == ' ';
    record->count = table->columns;
    for (Field *field = record->fields; field < record->fields + table->columns; field++) {
        const char *cell = row ? take_cell(&row, is_spaced ? '\0' : table->delimiter, &to) : "";
        JsonScan scan = {0};
        bool is_object = *cell == '{' && field->role <= ROLE_GAME &&
                         json_scan(&scan, cell, error) && scan.depth == 0;
        if (is_object) json_add_fields(record, cell, field->role, dialect, &to);
        field->value = *cell && !is_object ? cell : NULL;
    }
    const char *label = record->fields->value;
    if (label &&
        text_index((const char *[]){"total", "totals", "grand total", "sum", NULL}, label) >= 0)
        return error_set(error, "the row holds the columns' totals, and no position");
    /* Between spaces the position is all but the last words. */
    for (int i = 1; is_spaced && i < table->columns && strchr(text_trim(table->values), ' '); i++)
        *strrchr(table->values, ' ') = '\0';
    if (row && !text_holds_only(row, DELIMITERS " \"|"))
        return error_set(error, "the row has more cells than the header; quote the moves");
    return record_read(record, *dialect, position, error);
}
