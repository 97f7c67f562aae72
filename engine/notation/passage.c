#include "notation/passage.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/grid_line.h"
#include "notation/json.h"
#include "notation/table.h"

/* Passes over "board = ". The name matters before a flat list, which may be "scores = [1, 2]". */
static const char *skip_assignment(const char *line) {
    static const char *const NAMES[] = {"board", "grid", "moves", NULL};
    const char *name = text_skip_spaces(line), *end = name;
    while (isalnum((unsigned char)*end) || *end == '_' || *end == '.') end++;
    const char *sign = text_skip_spaces(end);
    if (*sign != '=' || !isalpha((unsigned char)*name)) return line;
    const char *list = strchr(sign, '[');
    bool is_position = list && strchr("[", *text_skip_spaces(list + 1));
    for (const char *const *known = NAMES; *known; known++)
        is_position |= (size_t)(end - name) >= strlen(*known) &&
                       strncasecmp(end - strlen(*known), *known, strlen(*known)) == 0;
    return is_position ? sign + 1 : line;
}

bool passage_opens_brackets(const char *line) {
    line = text_skip_spaces(skip_assignment(line));
    size_t name = strspn(line, "abcdefghijklmnopqrstuvwxyz.");
    return name ? strncmp(line + name, "([", 2) == 0 : *line == '{' || *line == '[';
}

/* "[4, 4" is only a slip. numpy breaks its lines between any two cells. */
static bool promises_more(const JsonScan *scan, const char *line) {
    line += strcspn(line, "[");
    GridRow cells = grid_row_split(line, strlen(line), 0);
    return strchr("[{,:]", scan->last) || (cells.strays == 0 && cells.width > 2 * MIN_SIDE);
}

/* After a line that is cut short, the next is a position of its own: in a list that is not
 * indented, only the last item has no comma, and the closing bracket follows that. */
static bool continues(const JsonScan *scan, LineReader *reader) {
    Peek peek = {0};
    if (!line_reader_peek(reader, &peek, WAIT_FOR_EVER)) return false;
    if (strchr(" \t]}),\"'", *peek.line)) return true;
    if (scan->closers[scan->depth - 1] != ']') return false;
    if (strchr("[{", *peek.line)) return strchr("[,]", scan->last);
    return strpbrk(peek.line, strchr("[,", scan->last) ? ",]" : " ]") ||
           (line_reader_peek(reader, &peek, PATIENCE) && *peek.line == ']');
}

/* The rest of a broken value must not pass for positions. */
static void skip_indented_lines(LineReader *reader) {
    for (Peek peek = {0};
         line_reader_peek(reader, &peek, 0) && *peek.line && strchr(" \t]}", *peek.line);
         peek.offset = 0)
        line_reader_next(reader, &(Error){0});
}

/* Takes the rest of a line that may be too long for the reader. */
static ReadStatus scan_line(LineReader *reader, JsonScan *scan, FILE *out, Error *error) {
    for (const char *piece = reader->line;; line_reader_continue(reader, error)) {
        if (reader->status != READ_OK && !reader->skipping) return reader->status;
        if (!scan->last) piece = skip_assignment(piece);
        fputs(piece, out);
        if (ftell(out) > MAX_JSON_MIB << 20) {
            line_reader_abandon(reader);
            error_set(error,
                      "the JSON is longer than %d MiB; write a position a line, as JSON Lines",
                      MAX_JSON_MIB);
            return READ_FAILED;
        }
        if (!scan->last) piece = text_skip_spaces(piece);
        if ((!scan->last || scan->depth > 0) && !json_scan(scan, piece, error)) return READ_REFUSED;
        if (!reader->skipping) return READ_OK;
        piece = reader->line;
    }
}

ReadStatus passage_take_brackets(LineReader *reader, FILE *out, Error *error) {
    JsonScan scan = {0};
    ReadStatus status = scan_line(reader, &scan, out, error);
    if (scan.depth == 0 || !promises_more(&scan, reader->line)) return status;
    while (status == READ_OK && scan.depth > 0 && !scan.quote && continues(&scan, reader)) {
        line_reader_next(reader, error);
        putc(scan.previous = '\n', out);
        status = scan_line(reader, &scan, out, error);
    }
    if (scan.depth > 0 || status == READ_REFUSED) skip_indented_lines(reader);
    return status;
}

ReadStatus passage_take_quotes(LineReader *reader, const char *delimiters, FILE *out,
                               Error *error) {
    fputs(reader->line, out);
    Quotes quotes = QUOTES_OPEN;
    bool fits = true;
    for (ReadStatus status;
         quotes == QUOTES_OPEN && (status = line_reader_next(reader, error)) != READ_END;) {
        if (status == READ_FAILED) return status;
        fits &=
            status == READ_OK && (size_t)ftell(out) + 1 + strlen(reader->line) <= MAX_LINE_LENGTH;
        if (fits) fprintf(out, "\n%s", reader->line);
        quotes = table_follow_quotes(reader->line, delimiters, quotes);
    }
    if (quotes != QUOTES_CLOSED)
        error_set(error, "a quote is not closed, so that the row runs on to line %lld",
                  reader->number);
    else if (!fits)
        error_set(error, "the row is longer than %d bytes, or holds a zero byte", MAX_LINE_LENGTH);
    return quotes == QUOTES_CLOSED && fits ? READ_OK : READ_REFUSED;
}

bool passage_closes_quotes(LineReader *reader, const char *delimiters) {
    Quotes quotes = QUOTES_OPEN;
    for (Peek peek = {0}; quotes == QUOTES_OPEN && line_reader_peek(reader, &peek, PATIENCE);)
        quotes = table_follow_quotes(peek.line, delimiters, quotes);
    return quotes == QUOTES_CLOSED;
}
