#include "rules/position_list.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "rules/diagram.h"
#include "rules/fen.h"
#include "rules/movetext.h"
#include "rules/notation.h"
#include "rules/pasted.h"
#include "rules/text.h"

#define DELIMITERS ",;\t"
#define GAPS DELIMITERS " "
#define DIGITS "0123456789"

enum { SHOWN_OF_REFUSED_LINE = 40 };

/* What a header may call its columns. Of two names for the position, the earlier counts. */
static const char *const POSITION_NAMES[] = {"moves",    "position", "positions", "fen",
                                             "sequence", "pos",      "board",     "opening",
                                             "openings", "game",     "games",     NULL};
static const char *const SCORE_NAMES[] = {"score", "scores", "value", "eval", "result", NULL};

void position_list_init(PositionList *list, int descriptor, const char *name, ListDialect dialect) {
    *list = (PositionList){.name = name, .dialect = dialect};
    line_reader_init(&list->reader, descriptor);
}

/* The length of the cell that starts at `row`: up to the first delimiter outside quotes. */
static size_t cell_length(const char *row, const char *delimiters) {
    size_t length = 0;
    for (bool quoted = false; row[length] && (quoted || !strchr(delimiters, row[length])); length++)
        quoted ^= row[length] == '"';
    return length;
}

/* Copies text without its quotes, and without spaces and empty cells at either end. */
static void copy_bare(char *to, const char *from, size_t length) {
    const char *end = from + length;
    while (from < end && strchr(GAPS "\"", *from)) from++;
    while (from < end && strchr(GAPS "\"", end[-1])) end--;
    for (; from < end; from++)
        if (*from != '"') *to++ = *from;
    *to = '\0';
}

/* Copies the cell at `*row` and moves on to the next, or to NULL after the last. */
static void take_cell(char *to, const char **row, char delimiter) {
    size_t length = cell_length(*row, (char[]){delimiter, '\0'});
    copy_bare(to, *row, length);
    *row = (*row)[length] ? *row + length + 1 : NULL;
}

/* Takes the row as the header if it names a column. */
static bool read_header(ListHeader *result, const char *row) {
    char cell[MAX_LINE_LENGTH + 1];
    char delimiter = row[cell_length(row, DELIMITERS)];
    ListHeader header = {.delimiter = delimiter ? delimiter : ' '};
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
    *result = header;
    return true;
}

/* Picks the position out of a row of the table that the header describes. */
static bool take_named_cell(PositionList *list, const char *row, Error *error) {
    const ListHeader *header = &list->header;
    const char *position = "";
    for (int cell = 0; row; cell++) {
        if (cell == header->position) position = row;
        take_cell(list->text, &row, header->delimiter);
        if (cell >= header->cells && *list->text) {
            copy_bare(list->text, position, strlen(position));
            return error_set(error, "the row has more cells than the header; quote the moves");
        }
    }
    take_cell(list->text, &position, header->delimiter);
    return *list->text || error_set(error, "cell %d holds no position", header->position + 1);
}

/* "2", "-2" or, from a spreadsheet, "2.0". */
static bool is_whole_number(const char *text) {
    text += *text == '-' || *text == '+';
    size_t digits = strspn(text, DIGITS);
    text += digits;
    if (*text == '.') text += 1 + strspn(text + 1, "0");
    return digits > 0 && !*text;
}

/* Whether the number after the first `length` characters of the row is a score, not a move. */
static bool is_score(const PositionList *list, const char *row, size_t length, const char *number) {
    if (list->header.has_scores || !isdigit((unsigned char)*number)) return true;
    if (row[length - 1] == ']') return true;
    if (movetext_number_length(row) == length) return false;
    if (strcspn(row, GAPS) < length) /* several words: they must fill one cell of two */
        return strcspn(row, DELIMITERS) >= length && strpbrk(row + length, DELIMITERS);
    bool one_numbered_column = strspn(row, DIGITS) == length &&
                               (length == 1 || list->dialect.geometry.width > WIDEST_PACKED_BOARD);
    return !one_numbered_column || list->last_had_score;
}

/* Copies the row without its score, if it has one. */
static void take_position(PositionList *list, const char *row) {
    char *text = list->text;
    copy_bare(text, row, strlen(row));
    size_t number = strlen(text);
    while (number > 0 && !strchr(GAPS, text[number - 1])) number--;
    size_t length = number;
    while (length > 0 && strchr(GAPS, text[length - 1])) length--;

    const char *opening_quote = strchr(row, '"');
    const char *closing_quote = opening_quote ? strchr(opening_quote + 1, '"') : NULL;
    size_t quoted = closing_quote ? (size_t)(closing_quote - opening_quote - 1) : 0;
    bool follows_quoted_game = quoted > 1 && quoted == length;

    list->last_had_score = length > 0 && is_whole_number(text + number) &&
                           (follows_quoted_game || is_score(list, text, length, text + number));
    if (list->last_had_score) text[length] = '\0';
}

/* "4.45E+15", or "4,45E+15" where the comma is the decimal point. */
static bool is_rounded_number(const char *text) {
    size_t mantissa = strspn(text, DIGITS ".,");
    return mantissa > 0 && strncasecmp(text + mantissa, "E+", 2) == 0;
}

static bool parse_text(const PositionList *list, Game *game, Error *error) {
    const ListDialect *dialect = &list->dialect;
    if (is_rounded_number(list->text))
        return error_set(error,
                         "a spreadsheet has rounded the moves to the number %.40s; "
                         "enter them again in a column formatted as text",
                         list->text);
    PasteDialect paste = {dialect->geometry, dialect->zero_based, dialect->zero_based_flag};
    return pasted_parse(game, list->text, paste, error);
}

static bool parse_row(PositionList *list, char *row, Game *game, Error *error) {
    const ListHeader *header = &list->header;
    if (header->cells > 1 && (header->position > 0 || strchr(row, header->delimiter)))
        return take_named_cell(list, row, error) && parse_text(list, game, error);
    row[cell_length(row, "#")] = '\0'; /* in a table, a # may belong to a cell */
    take_position(list, row);
    return parse_text(list, game, error);
}

/* Words, not moves with a slip in them: several letters lie past the last column. */
static bool is_prose(const char *text, Geometry geometry) {
    if (!isalpha((unsigned char)*text) || strchr(text, '/')) return false;
    int strays = 0;
    for (; *text; text++)
        strays +=
            isalpha((unsigned char)*text) && tolower((unsigned char)*text) - 'a' >= geometry.width;
    return strays > 1;
}

/* Such a cell has lost its position, and must not pass for a comment. */
static bool is_spreadsheet_error(const char *text) {
    static const char *const ERRORS[] = {"#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!"};
    for (size_t i = 0; i < sizeof ERRORS / sizeof *ERRORS; i++)
        if (strncmp(text, ERRORS[i], strlen(ERRORS[i])) == 0) return true;
    return false;
}

static bool is_utf16(const LineReader *reader) {
    return reader->number == 1 &&
           (strncmp(reader->line, "\xFF\xFE", 2) == 0 || strncmp(reader->line, "\xFE\xFF", 2) == 0);
}

static ReadStatus read_diagram(PositionList *list, Game *game, Error *error) {
    Board board;
    list->first_disc = list->dialect.first_disc;
    list->has_positions = true;
    memcpy(list->text, "diagram", sizeof "diagram");
    if (!diagram_read(&board, list->dialect.geometry, &list->reader, &list->first_disc, error))
        return READ_REFUSED;
    game_init_from(game, &board);
    fen_format(&board, list->text);
    return READ_OK;
}

/* Only the next line tells a diagram's heading from a game. A program that has sent the game and
 * waits for its score must get it, so we wait for more only if it is indented as we draw it. */
static bool may_head_diagram(const LineReader *reader) {
    return diagram_is_heading(reader->line) &&
           (*reader->line == ' ' || line_reader_is_ready(reader, 0));
}

static ReadStatus read_after_heading(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    copy_bare(list->text, reader->line, strlen(reader->line));
    list->has_positions = true;
    if (line_reader_next(reader, error) == READ_OK && diagram_is_row(reader->line))
        return read_diagram(list, game, error);
    line_reader_unread(reader);
    return parse_text(list, game, error) ? READ_OK : READ_REFUSED;
}

static ReadStatus read_position(PositionList *list, Game *game, Error *error) {
    for (char *row = list->reader.line;;) {
        ReadStatus status = line_reader_next(&list->reader, error);
        if (status != READ_END && is_utf16(&list->reader)) {
            line_reader_abandon(&list->reader);
            error_set(error, "the file is UTF-16; save it as UTF-8");
            status = READ_FAILED;
        }
        list->line = list->reader.number;
        if (status != READ_OK) {
            copy_bare(list->text, row, strnlen(row, SHOWN_OF_REFUSED_LINE));
            return status;
        }

        if (diagram_is_footer(row)) continue;
        if (diagram_is_row(row)) return read_diagram(list, game, error);
        if (may_head_diagram(&list->reader)) return read_after_heading(list, game, error);

        bool is_startpos = list->dialect.blank_is_startpos && !row[strspn(row, TEXT_SPACES)];
        const char *start = row + strspn(row, GAPS "\"");
        if (!*start && !is_startpos) continue;
        if (is_spreadsheet_error(start)) {
            copy_bare(list->text, start, strcspn(start, GAPS));
            error_set(error, "a spreadsheet has put the error %.40s in place of the position",
                      list->text);
            return READ_REFUSED;
        }
        if (*start == '#') {
            /* In "#,moves" it is no comment, but the name of a column of row numbers. */
            if (!list->has_positions && row[0] == '#' && row[1] && strchr(DELIMITERS, row[1]))
                read_header(&list->header, row);
            continue;
        }

        if (parse_row(list, row, game, error)) {
            list->has_positions = true;
            return READ_OK;
        }
        if (list->has_positions) return READ_REFUSED;
        if (read_header(&list->header, row)) continue;
        if (!list->header.cells && is_prose(list->text, list->dialect.geometry))
            error_prefix(error, "not a position (a title line must start with #)");
        return READ_REFUSED;
    }
}

ReadStatus position_list_next(PositionList *list, Game *game, Error *error) {
    list->first_disc = 0;
    ReadStatus status = read_position(list, game, error);
    text_make_printable(list->text);
    if (status == READ_REFUSED || status == READ_FAILED)
        error_prefix(error, "%s:%lld", list->name, list->line);
    return status;
}
