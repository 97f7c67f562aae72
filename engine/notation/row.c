#include "notation/row.h"

#include <ctype.h>
#include <string.h>

#include "base/line_reader.h"
#include "base/text.h"
#include "notation/movetext.h"
#include "notation/notation.h"

/* What a header may call its columns. Of two names for the position, the earlier counts. */
static const char *const POSITION_NAMES[] = {"moves",    "position", "positions", "fen",
                                             "sequence", "pos",      "board",     "opening",
                                             "openings", "game",     "games",     NULL};
static const char *const SCORE_NAMES[] = {"score", "scores", "value", "eval", "result", NULL};

/* The length of the cell that starts at `row`: up to the first delimiter outside quotes. */
static size_t field_length(const char *row, const char *delimiters) {
    size_t length = 0;
    for (bool quoted = false; row[length] && (quoted || !strchr(delimiters, row[length])); length++)
        quoted ^= row[length] == '"';
    return length;
}

void row_copy_bare(char *to, const char *from, size_t length) {
    const char *end = from + length;
    while (from < end && strchr(ROW_GAPS "\"", *from)) from++;
    while (from < end && strchr(ROW_GAPS "\"", end[-1])) end--;
    for (; from < end; from++)
        if (*from != '"') *to++ = *from;
    *to = '\0';
}

/* Copies the cell at `*row` and moves on to the next, or to NULL after the last. */
static void take_cell(char *to, const char **row, char delimiter) {
    size_t length = field_length(*row, (char[]){delimiter, '\0'});
    row_copy_bare(to, *row, length);
    *row = (*row)[length] ? *row + length + 1 : NULL;
}

bool row_read_header(RowLayout *layout, const char *row) {
    char cell[MAX_LINE_LENGTH + 1];
    char delimiter = row[field_length(row, ROW_DELIMITERS)];
    RowLayout header = {.delimiter = delimiter ? delimiter : ' ',
                        .last_had_score = layout->last_had_score};
    int best_name = -1, words = 0;
    for (; row; header.cells++) {
        take_cell(cell, &row, header.delimiter);
        int name = text_index(POSITION_NAMES, cell);
        if (name >= 0 && (best_name < 0 || name < best_name)) {
            best_name = name;
            header.position = header.cells;
        }
        header.has_scores |= words > 0 && text_index(SCORE_NAMES, cell) >= 0;
        words += *cell != '\0';
    }
    if (best_name < 0 && !(header.has_scores && words == 2)) return false;
    if (!delimiter && words != 1 + header.has_scores) return false; /* a sentence */
    if (!delimiter) header.cells = 1;
    *layout = header;
    return true;
}

/* Picks the position out of a row of the table that the header describes. */
static bool take_named_cell(const RowLayout *layout, const char *row, char *text, Error *error) {
    const char *position = "";
    for (int cell = 0; row; cell++) {
        if (cell == layout->position) position = row;
        take_cell(text, &row, layout->delimiter);
        if (cell >= layout->cells && *text) {
            row_copy_bare(text, position, strlen(position));
            return error_set(error, "the row has more cells than the header; quote the moves");
        }
    }
    take_cell(text, &position, layout->delimiter);
    return *text || error_set(error, "cell %d holds no position", layout->position + 1);
}

/* "2", "-2" or, from a spreadsheet, "2.0". */
static bool is_whole_number(const char *text) {
    text += *text == '-' || *text == '+';
    size_t digits = strspn(text, TEXT_DIGITS);
    text += digits;
    if (*text == '.') text += 1 + strspn(text + 1, "0");
    return digits > 0 && !*text;
}

/* Whether the number after the first `length` characters of the row is a score, not a move. */
static bool is_score(const RowLayout *layout, int width, const char *row, size_t length,
                     const char *number) {
    if (layout->has_scores || !isdigit((unsigned char)*number)) return true;
    if (row[length - 1] == ']') return true;
    if (movetext_number_length(row) == length) return false;
    if (strcspn(row, ROW_GAPS) < length) /* several words: they must fill one cell of two */
        return strcspn(row, ROW_DELIMITERS) >= length && strpbrk(row + length, ROW_DELIMITERS);
    bool one_numbered_column =
        strspn(row, TEXT_DIGITS) == length && (length == 1 || width > WIDEST_PACKED_BOARD);
    return !one_numbered_column || layout->last_had_score;
}

/* Copies the row without its score, if it has one. */
static void take_without_score(RowLayout *layout, int width, const char *row, char *text) {
    row_copy_bare(text, row, strlen(row));
    size_t number = strlen(text);
    while (number > 0 && !strchr(ROW_GAPS, text[number - 1])) number--;
    size_t length = number;
    while (length > 0 && strchr(ROW_GAPS, text[length - 1])) length--;

    const char *opening_quote = strchr(row, '"');
    const char *closing_quote = opening_quote ? strchr(opening_quote + 1, '"') : NULL;
    size_t quoted = closing_quote ? (size_t)(closing_quote - opening_quote - 1) : 0;
    bool follows_quoted_game = quoted > 1 && quoted == length;

    layout->last_had_score =
        length > 0 && is_whole_number(text + number) &&
        (follows_quoted_game || is_score(layout, width, text, length, text + number));
    if (layout->last_had_score) text[length] = '\0';
}

bool row_take_position(RowLayout *layout, char *row, Geometry geometry, char *text, Error *error) {
    if (layout->cells > 1 && (layout->position > 0 || strchr(row, layout->delimiter)))
        return take_named_cell(layout, row, text, error);
    row[field_length(row, "#")] = '\0'; /* in a table, a # may belong to a cell */
    take_without_score(layout, geometry.width, row, text);
    return true;
}
