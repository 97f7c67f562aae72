#include "import/grid_line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "notation/notation.h"

static const struct {
    const char *text;
    char mark;
} SYMBOLS[] = {
    {"red", 'R'},  {"yellow", 'Y'}, {"blue", 'B'}, {"empty", '_'}, {"x", 'X'},    {"o", 'O'},
    {"none", '_'}, {"null", '_'},   {"·", '.'},    {"⚪", 'w'},     {"⬜", 'w'},    {"⚫", 'k'},
    {"⬛", 'k'},    {"🔴", 'R'},      {"🟥", 'R'}, {"🟡", 'Y'},  {"🟨", 'Y'}, {"🔵", 'B'},
    {"🟦", 'B'}, {"❌", 'X'},      {"⭕", 'O'},
};

/* These are their own marks. -1 is 'm'. */
#define PLAIN_SYMBOLS "-._b012XOryRYPp"

static const char *const BARS[] = {"|", "│", "┃", "║", NULL};

/* A no-break space, and the two characters that make an emoji of a sign or a digit. */
static const char *const UNSEEN[] = {"\xC2\xA0", "\xEF\xB8\x8F", "\xE2\x83\xA3", NULL};

static size_t match_length(const char *text, const char *const *choices) {
    for (; *choices; choices++)
        if (*text == **choices && strncmp(text, *choices, strlen(*choices)) == 0)
            return strlen(*choices);
    return 0;
}

/* The length of the bar, colour code or other gap at `text`. */
static size_t gap_length(const char *text, const char *gaps) {
    if (*text && strchr(gaps, *text)) return 1;
    if (*text != '\033' || text[1] != '[')
        return match_length(text, BARS) + match_length(text, UNSEEN);
    size_t length = 2 + strspn(text + 2, TEXT_DIGITS ";");
    return text[length] == 'm' ? length + 1 : 0;
}

static void add_cell(GridRow *row, char mark) {
    if (row->width < MAX_CELLS) row->marks[row->width] = mark;
    row->width++;
    row->strays += mark == STRAY_MARK;
    row->numbers += isdigit((unsigned char)mark) || mark == 'm';
}

#define CELL_GAPS TEXT_SPACES ",;()[]\"'"

/* "-1", "1." or "2.0e+00": a word that is one cell, though it has several characters. */
static size_t add_number(GridRow *row, const char *text) {
    const char *digit = text + (*text == '-');
    if (!isdigit((unsigned char)*digit) || (digit == text && digit[1] != '.')) return 0;
    char *end;
    double value = strtod(text, &end);
    if (*end && !gap_length(end, CELL_GAPS)) return 0;
    add_cell(row, value == 0    ? '0'
                  : value == 1  ? '1'
                  : value == 2  ? '2'
                  : value == -1 ? 'm'
                                : STRAY_MARK);
    return (size_t)(end - text);
}

static size_t add_symbol(GridRow *row, const char *text) {
    bool is_plain = strchr(PLAIN_SYMBOLS, *text),
         is_word = isalpha((unsigned char)*text) && isalpha((unsigned char)text[1]);
    for (size_t i = 0; (is_word || !is_plain) && i < sizeof SYMBOLS / sizeof *SYMBOLS; i++) {
        const char *symbol = SYMBOLS[i].text;
        if (tolower((unsigned char)*text) != (unsigned char)*symbol ||
            strncasecmp(text, symbol, strlen(symbol)) != 0)
            continue;
        add_cell(row, SYMBOLS[i].mark);
        return strlen(symbol);
    }
    add_cell(row, is_plain ? *text : STRAY_MARK);
    int length = text_character_length(text);
    return length ? (size_t)length : 1;
}

static void add_cells(GridRow *row, const char *text, const char *end) {
    bool starts_word = true, is_quoted = false;
    for (size_t length; text < end; text += length) {
        bool is_quote = *text == '"' || *text == '\'';
        if ((is_quote && !is_quoted && text[1 + (text[1] == ' ')] == *text) ||
            strncmp(text, "[ ]", 3) == 0)
            add_cell(row, '-');
        is_quoted ^= is_quote;
        length = gap_length(text, CELL_GAPS);
        bool is_gap = length > 0;
        if (!length && starts_word) length = add_number(row, text);
        if (!length) length = add_symbol(row, text);
        starts_word = is_gap;
    }
}

static const char *find_bar(const char *text, const char *end) {
    while (text < end && !match_length(text, BARS)) text++;
    return text;
}

/* What follows the last bar is left out: some programs put the row's number there. */
static void add_framed_cells(GridRow *row, const char *bar, const char *end) {
    row->is_framed = true;
    for (const char *next; (next = find_bar(bar + match_length(bar, BARS), end)) < end;
         bar = next) {
        int before = row->width;
        add_cells(row, bar, next);
        if (row->width == before) add_cell(row, '-');
    }
}

GridRow grid_row_split(const char *text, size_t length, int width) {
    const char *end = text + length;
    while (text < end && strchr(TEXT_SPACES, *text)) text++;
    while (text < end && strchr(TEXT_SPACES, end[-1])) end--;
    size_t digits = text < end ? strspn(text, TEXT_DIGITS) : 0;
    const char *rest = text + digits + (digits && text[digits] == ':'), *bar = find_bar(text, end);
    GridRow row = {.has_label = digits == 1 || digits == 2};
    if (row.has_label) row.label = (int)strtol(text, NULL, 10);
    if (bar < end && (bar == text || (row.has_label && bar == text_skip_spaces(rest) &&
                                      !isalnum((unsigned char)end[-1])))) {
        add_framed_cells(&row, bar, end);
        return row;
    }
    if (row.has_label && isblank((unsigned char)*rest)) {
        add_cells(&row, rest, end);
        if (row.width == width || (row.numbers == 0 && (row.label > 2 || row.width + 1 != width)))
            return row;
    }
    row = (GridRow){0};
    add_cells(&row, text, end);
    return row;
}

static const char *skip_name_gaps(const char *text) {
    for (size_t length; (length = gap_length(text, " \t,;()[]"));) text += length;
    return text;
}

bool grid_line_is_names(const char *line, int width) {
    line = skip_name_gaps(line);
    Notation notation = isalpha((unsigned char)*line) ? NOTATION_LETTERS : NOTATION_DIGITS;
    int from_zero = *line == '0', gaps = 0;
    for (int column = -from_zero; column < width - from_zero; column++) {
        const char *name = column < 0 ? "0" : column_name(column, notation), *end;
        if (strncasecmp(line, name, strlen(name)) != 0) return false;
        line = skip_name_gaps(end = line + strlen(name));
        gaps += line > end && *line;
    }
    return !*line && (gaps == 0 || gaps == width - 1) &&
           width > 3 * from_zero; /* 0 1 2 are cells */
}

bool grid_line_is_border(const char *line, int width) {
    bool has_rule = false;
    if (width && strspn(text_skip_spaces(line), "-") == (size_t)width) return false;
    for (; *line; line++) {
        bool draws_box = line[0] == '\xE2' && (line[1] == '\x94' || line[1] == '\x95') && line[2];
        if (!draws_box && !strchr("+-=|: \t", *line)) return false;
        has_rule |= draws_box ? !match_length(line, BARS)
                              : *line == '+' || (strchr("-=", *line) && line[1] == *line);
        line += draws_box ? 2 : 0;
    }
    return has_rule;
}
