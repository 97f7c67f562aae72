#include "notation/table.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/line_reader.h"
#include "base/text.h"

const char *const POSITION_NAMES[] = {"moves", "position", "positions", "fen",  "sequence", "pos",
                                      "board", "opening",  "openings",  "game", "games",    NULL};
static const char *const SCORE_NAMES[] = {"score", "scores", "value", "eval", "result", NULL};

/* Within quotes, two of them stand for one. Returns the end of the text if there is none. */
static const char *closing_quote(const char *text) {
    while (*(text += strcspn(text, "\"")) && text[1] == '"') text += 2;
    return text;
}

/* Only a quote at the start of a cell opens it. Returns what follows that, or NULL. */
static const char *quoted_content(const char *cell) {
    cell += strspn(cell, " ");
    return *cell == '"' ? cell + 1 : NULL;
}

static const char *cell_end(const char *cell, const char *delimiters) {
    if (quoted_content(cell)) cell = closing_quote(quoted_content(cell));
    return cell + strcspn(cell, delimiters);
}

Quotes table_follow_quotes(const char *line, const char *delimiters, Quotes before) {
    if (before == QUOTES_OPEN) {
        if (!*(line = closing_quote(line))) return QUOTES_OPEN;
        line += 1 + strspn(line + 1, " ");
        if (!strchr(delimiters, *line)) return QUOTES_BROKEN;
    }
    for (;; line++) {
        const char *content = quoted_content(line);
        if (content && !*(line = closing_quote(content))) return QUOTES_OPEN;
        if (!*(line += strcspn(line, delimiters))) return QUOTES_CLOSED;
    }
}

void table_copy_bare(char *to, const char *from, size_t length) {
    const char *end = from + length;
    while (from < end && strchr(ROW_GAPS "\"", *from)) from++;
    while (from < end && strchr(ROW_GAPS "\"", end[-1])) end--;
    for (; from < end; from++)
        if (*from != '"') *to++ = *from;
    *to = '\0';
}

/* Copies the cell at `*row` and moves on to the next, or to NULL after the last. */
static void take_cell(char *to, const char **row, char delimiter) {
    const char *end = cell_end(*row, (char[]){delimiter, '\0'}), *content = quoted_content(*row);
    const char *from = content ? content : *row;
    for (; from < end; from++)
        if (!content || *from != '"' || (from + 1 < end && from[1] == '"' && from++)) *to++ = *from;
    *to = '\0';
    *row = *end ? end + 1 : NULL;
}

static void take_bare_cell(char *to, const char **row, char delimiter) {
    take_cell(to, row, delimiter);
    table_copy_bare(to, to, strlen(to));
}

bool table_read_header(Header *header, const char *row) {
    char cell[MAX_LINE_LENGTH + 1];
    char delimiter = *text_skip_spaces(row) == '|' ? '|' : *cell_end(row, ROW_DELIMITERS);
    Header found = {.delimiter = delimiter ? delimiter : ' ', .mark = -1};
    int best_name = -1, words = 0;
    for (; row; found.cells++) {
        take_bare_cell(cell, &row, found.delimiter);
        int name = text_index(POSITION_NAMES, cell);
        if (name >= 0 && (best_name < 0 || name < best_name)) {
            best_name = name;
            found.position = found.cells;
        }
        if (strcasecmp(cell, "mark") == 0) found.mark = found.cells;
        found.has_scores |= words > 0 && text_index(SCORE_NAMES, cell) >= 0;
        words += *cell != '\0';
    }
    if (best_name < 0 && !(found.has_scores && words == 2)) return false;
    if (!delimiter && words != 1 + found.has_scores) return false; /* a sentence */
    if (!delimiter) found.cells = 1;
    if (best_name < 0 || strcmp(POSITION_NAMES[best_name], "board") != 0) found.mark = -1;
    *header = found;
    return true;
}

bool table_has_row(const Header *header, const char *row) {
    return header->cells > 1 && (header->position > 0 || strchr(row, header->delimiter));
}

void table_copy_cell(const Header *header, const char *row, int index, char *text) {
    for (*text = '\0'; row && index > 0; index--) take_cell(text, &row, header->delimiter);
    *text = '\0';
    if (row) take_cell(text, &row, header->delimiter);
}

bool table_take_position(const Header *header, const char *row, char *text, Error *error) {
    const char *position = "";
    for (int cell = 0; row; cell++) {
        if (cell == header->position) position = row;
        take_bare_cell(text, &row, header->delimiter);
        if (cell >= header->cells && *text) {
            table_copy_bare(text, position, strlen(position));
            return error_set(error, "the row has more cells than the header; quote the moves");
        }
    }
    take_cell(text, &position, header->delimiter);
    return !text_holds_only(text, ROW_GAPS "\"\n") ||
           error_set(error, "cell %d holds no position", header->position + 1);
}
