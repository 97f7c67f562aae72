#include "notation/position_list.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "notation/diagram.h"
#include "notation/fen.h"
#include "notation/pasted.h"

enum { SHOWN_OF_REFUSED_LINE = 40 };

static void start(PositionList *list, const char *name, ListDialect dialect) {
    memset(&list->line, 0, offsetof(PositionList, text) + 1 - offsetof(PositionList, line));
    list->name = name;
    list->dialect = dialect;
}

void position_list_init(PositionList *list, int descriptor, const char *name, ListDialect dialect) {
    start(list, name, dialect);
    line_reader_init(&list->reader, descriptor);
}

void position_list_init_text(PositionList *list, const char *text, size_t length, const char *name,
                             ListDialect dialect) {
    start(list, name, dialect);
    line_reader_init_text(&list->reader, text, length);
}

/* "4.45E+15", or "4,45E+15" where the comma is the decimal point. Written out in full, such a
 * number has zeros after the digits that a spreadsheet keeps. */
static bool is_rounded_number(const char *text, bool zero_based) {
    enum { KEPT_DIGITS = 15 };
    size_t mantissa = strspn(text, TEXT_DIGITS ".,"), digits = strspn(text, "123456789");
    if (!zero_based && digits == KEPT_DIGITS && text[digits] == '0')
        return !text[digits + strspn(text + digits, "0")];
    return mantissa > 0 && strncasecmp(text + mantissa, "E+", 2) == 0;
}

/* "4453.0". After a single digit, the point makes a move number. */
static bool is_decimal_number(const char *text) {
    size_t digits = strspn(text, TEXT_DIGITS);
    return digits > 1 && text[digits] == '.' && !text[digits + 1 + strspn(text + digits + 1, "0")];
}

static bool parse_text(const PositionList *list, Game *game, Error *error) {
    const ListDialect *dialect = &list->dialect;
    if (is_rounded_number(list->text, dialect->zero_based))
        return error_set(error,
                         "a spreadsheet has rounded the moves to the number %.40s; "
                         "enter them again in a column formatted as text",
                         list->text);
    if (is_decimal_number(list->text))
        return error_set(error,
                         "the moves were saved as the decimal number %.40s; save them as text",
                         list->text);
    PasteDialect paste = {dialect->geometry, dialect->zero_based, dialect->zero_based_flag};
    return pasted_parse(game, list->text, paste, error);
}

static bool parse_row(PositionList *list, char *row, Game *game, Error *error) {
    return row_take_position(&list->layout, row, list->dialect.geometry, list->text, error) &&
           parse_text(list, game, error);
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

/* "sep=;", which exports put first for Excel. */
static bool is_delimiter_hint(const LineReader *reader) {
    return reader->number == 1 && strncasecmp(reader->line, "sep=", strlen("sep=")) == 0 &&
           strspn(reader->line + strlen("sep="), ROW_DELIMITERS) > 0;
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
    row_copy_bare(list->text, reader->line, strlen(reader->line));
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
        if (status == READ_END) return status;
        list->line = list->reader.number;
        list->first_disc = 0;
        if (status != READ_OK) {
            row_copy_bare(list->text, row, strnlen(row, SHOWN_OF_REFUSED_LINE));
            return status;
        }

        if (diagram_is_footer(row) || is_delimiter_hint(&list->reader)) continue;
        if (diagram_is_row(row)) return read_diagram(list, game, error);
        if (may_head_diagram(&list->reader)) return read_after_heading(list, game, error);

        bool is_startpos = list->dialect.blank_is_startpos && !row[strspn(row, TEXT_SPACES)];
        const char *start = row + strspn(row, ROW_GAPS "\"");
        if (!*start && !is_startpos) continue;
        if (is_spreadsheet_error(start)) {
            row_copy_bare(list->text, start, strcspn(start, ROW_GAPS));
            error_set(error, "a spreadsheet has put the error %.40s in place of the position",
                      list->text);
            return READ_REFUSED;
        }
        if (*start == '#') {
            /* In "#,moves" it is no comment, but the name of a column of row numbers. */
            if (!list->has_positions && row[0] == '#' && row[1] && strchr(ROW_DELIMITERS, row[1]))
                row_read_header(&list->layout, row);
            continue;
        }

        if (parse_row(list, row, game, error)) {
            list->has_positions = true;
            return READ_OK;
        }
        if (list->has_positions) return READ_REFUSED;
        if (row_read_header(&list->layout, row)) continue;
        if (!list->layout.cells && is_prose(list->text, list->dialect.geometry))
            error_prefix(error, "not a position (a title line must start with #)");
        return READ_REFUSED;
    }
}

ReadStatus position_list_next(PositionList *list, Game *game, Error *error) {
    ReadStatus status = read_position(list, game, error);
    text_make_printable(list->text);
    if (list->name && (status == READ_REFUSED || status == READ_FAILED))
        error_prefix(error, "%s:%lld", list->name, list->line);
    return status;
}

bool position_list_only(PositionList *list, Game *game, Error *error) {
    ReadStatus status = position_list_next(list, game, error);
    if (status == READ_END) return error_set(error, "the text holds no position");
    if (status != READ_OK) return false;
    status = position_list_next(list, game, error);
    return status == READ_OK ? error_set(error, "the text holds more than one position")
                             : status == READ_END;
}

bool position_read(Game *game, const char *text, ListDialect dialect, char *first_disc,
                   Error *error) {
    PositionList list;
    if (!text[strspn(text, TEXT_SPACES)]) text = "startpos";
    position_list_init_text(&list, text, strlen(text), NULL, dialect);
    bool ok = position_list_only(&list, game, error);
    if (first_disc) *first_disc = list.first_disc;
    return ok;
}
