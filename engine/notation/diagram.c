#include "notation/diagram.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "notation/fen.h"

typedef struct {
    int label; /* of the classic style; 0 in a grid */
    int width;
    char cells[MAX_SIDE]; /* 'O', 'X', '-', or '?' for anything else */
} Row;

static const char *skip_spaces(const char *text) { return text + strspn(text, TEXT_SPACES); }

static bool holds_only(const char *text, const char *characters) {
    return !text[strspn(text, characters)];
}

bool diagram_is_footer(const char *line) {
    line = skip_spaces(line);
    if (strncmp(line, "|--", 3) == 0) return holds_only(line, "|-" TEXT_SPACES);
    return strncmp(line, "| 1 | 2", 7) == 0 && holds_only(line, "|" TEXT_DIGITS TEXT_SPACES);
}

bool diagram_is_row(const char *line) {
    line = skip_spaces(line);
    if (*line == '|') return !diagram_is_footer(line);
    /* A number, then mostly cells: one slip must not cut the diagram in two. */
    size_t digits = strspn(line, TEXT_DIGITS);
    int cells = 0, others = 0;
    if (digits == 0 || digits > 2 || !isblank((unsigned char)line[digits])) return false;
    for (line += digits; *(line = skip_spaces(line)); line += strcspn(line, TEXT_SPACES)) {
        bool is_cell = strchr("-OXox", line[0]) && strchr(TEXT_SPACES, line[1]);
        cells += is_cell;
        others += !is_cell;
    }
    return cells > 1 && cells > others;
}

bool diagram_is_heading(const char *line) {
    char letter = 'A';
    for (line = skip_spaces(line); *line == letter && strchr(TEXT_SPACES, line[1]); letter++)
        line = skip_spaces(line + 1);
    return letter > 'C' && !*line;
}

static void add_cell(Row *row, const char *text, size_t length) {
    char cell = length == 0 ? '-' : (char)toupper((unsigned char)*text);
    if (row->width < MAX_SIDE)
        row->cells[row->width] = length < 2 && strchr("OX-", cell) ? cell : '?';
    row->width++;
}

/* Cuts up `line`. */
static Row split_row(char *line) {
    Row row = {0};
    line = text_trim(line);
    if (*line == '|') {
        for (char *cell = line + 1, *end; (end = strchr(cell, '|')); cell = end + 1) {
            *end = '\0';
            cell = text_trim(cell);
            add_cell(&row, cell, strlen(cell));
        }
        return row;
    }
    long label = strtol(text_take_word(&line), NULL, 10);
    row.label = label < 1 || label > MAX_SIDE ? MAX_SIDE + 1 : (int)label;
    for (const char *cell; *(cell = text_take_word(&line));) add_cell(&row, cell, strlen(cell));
    return row;
}

/* Keeps the first MAX_SIDE rows, and counts up to one more. */
static int read_rows(LineReader *reader, Row rows[MAX_SIDE]) {
    for (int count = 0;;) {
        Row row = split_row(reader->line);
        if (count < MAX_SIDE) rows[count] = row;
        if (count <= MAX_SIDE) count++;
        Error ignored;
        if (row.label == 1 || line_reader_next(reader, &ignored) == READ_END) return count;
        if (diagram_is_row(reader->line)) continue;
        line_reader_unread(reader);
        return count;
    }
}

static bool check_rows(const Row *rows, int count, Geometry geometry, Error *error) {
    if (count != geometry.height)
        return error_set(error, "the diagram must have %d rows; another board needs --size",
                         geometry.height);
    for (int i = 0; i < count; i++) {
        int number = count - i;
        if (rows[i].label && rows[i].label != number)
            return error_set(error, "row %d of the diagram has another number", number);
        if (rows[i].width != geometry.width)
            return error_set(error, "row %d of the diagram has %d cells, not %d", number,
                             rows[i].width, geometry.width);
        if (memchr(rows[i].cells, '?', (size_t)geometry.width))
            return error_set(error, "row %d of the diagram holds something other than O and X",
                             number);
    }
    return true;
}

static int count_discs(const Row *rows, Geometry geometry, char disc) {
    int count = 0;
    for (int i = 0; i < geometry.height; i++)
        for (int column = 0; column < geometry.width; column++)
            count += rows[i].cells[column] == disc;
    return count;
}

static bool fill_board(Board *board, Geometry geometry, const Row *rows, char first, Error *error) {
    board_init(board, geometry);
    for (int i = 0; i < geometry.height; i++)
        for (int column = 0; column < geometry.width; column++) {
            char cell = rows[i].cells[column];
            if (cell == '-') continue;
            board->cells[column][geometry.height - 1 - i] =
                cell == first ? PLAYER_FIRST : PLAYER_SECOND;
        }
    return fen_settle(board, error);
}

bool diagram_read(Board *board, Geometry geometry, LineReader *reader, char *first, Error *error) {
    Row rows[MAX_SIDE] = {0};
    int count = read_rows(reader, rows);
    if (!check_rows(rows, count, geometry, error)) return false;
    int o = count_discs(rows, geometry, 'O'), x = count_discs(rows, geometry, 'X');
    if (abs(o - x) > 1) return error_set(error, "impossible disc counts: %d O and %d X", o, x);
    if (o != x) {
        char more = o > x ? 'O' : 'X';
        if (*first && *first != more)
            return error_set(error, "%c has a disc more, so it started, but --first is %c", more,
                             *first);
        *first = more;
    }
    if (*first || o == 0) return fill_board(board, geometry, rows, *first, error);

    /* With equal counts, only a winner tells: it moved last, and so did not start. */
    bool o_fits = fill_board(board, geometry, rows, 'O', error);
    bool x_fits = fill_board(board, geometry, rows, 'X', error);
    if (o_fits && x_fits)
        return error_set(error, "the diagram leaves open who is to move, as both have as many "
                                "discs; say who started with --first O or --first X");
    *first = o_fits ? 'O' : 'X';
    return fill_board(board, geometry, rows, *first, error);
}
