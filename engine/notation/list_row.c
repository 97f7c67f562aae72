/* The positions of a list that are a row: in a table, or by themselves. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "notation/json_position.h"
#include "notation/list_parts.h"
#include "notation/movetext.h"
#include "notation/passage.h"
#include "notation/pasted.h"
#include "notation/spreadsheet.h"

/* Whether the line carries on with numbered moves: its first number is past the first. */
static bool continues_game(const char *line) {
    if (!isalnum((unsigned char)*text_skip_spaces(line))) return false;
    for (; *(line = text_skip_spaces(line)) && *line != '#'; line += strcspn(line, TEXT_SPACES)) {
        size_t length = movetext_number_length(line);
        long number = strtol(line, NULL, 10);
        if (length)
            return number > 1 && number <= MAX_CELLS / 2 && line[length] != '0' &&
                   !strstr(line, "E+");
    }
    return false;
}

static ReadStatus read_further_moves(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    ReadStatus status = READ_OK;
    long long first_line = list->line, blanks = 0;
    for (Peek peek = {0}; line_reader_peek(reader, &peek, 0); blanks++) {
        if (!*text_skip_spaces(peek.line)) continue;
        if (!continues_game(peek.line)) break;
        for (; blanks >= 0; blanks--) line_reader_next(reader, &(Error){0});
        peek.offset = 0;
        if (status != READ_OK ||
            movetext_parse(game, reader->line, list->dialect.zero_based, error))
            continue;
        status = READ_REFUSED;
        list->line = reader->number;
    }
    return reader->number > first_line && status == READ_OK
               ? list_name_position(list, game, status, "")
               : status;
}

static ReadStatus read_table_row(PositionList *list, const char *row, Game *game, Error *error) {
    if (!table_take_position(&list->header, row, list->text, error)) return READ_REFUSED;
    if (!strchr("[{(", *text_skip_spaces(list->text)) && !strchr(text_trim(list->text), '\n'))
        table_copy_bare(list->text, list->text, strlen(list->text));
    bool is_read = spreadsheet_restore(list->text, &list->dialect, error) &&
                   pasted_parse(game, list->text, list->dialect, &list->first_disc, error);
    if (is_read && list->header.mark >= 0) {
        char mark[MAX_LINE_LENGTH + 1];
        table_copy_cell(&list->header, row, list->header.mark, mark);
        is_read = !*mark || json_position_check_mark(&game->board, mark, error);
    }
    return list_tidy_text(list, game, is_read, "diagram");
}

/* Each line is surveyed once, and as early as it has arrived. */
static void survey(PositionList *list, const char *row) {
    if (list->reader.number <= list->surveyed_line) return;
    loose_row_survey(&list->evidence, row, &list->dialect);
    list->surveyed_line = list->reader.number;
    for (Peek peek = {0}; !list->evidence.has_bare_row && line_reader_peek(&list->reader, &peek, 0);
         list->surveyed_line++)
        if (strlen(peek.line) < sizeof peek.line - 1)
            loose_row_survey(&list->evidence, peek.line, &list->dialect);
}

static ReadStatus read_loose_row(PositionList *list, const char *row, Game *game, Error *error) {
    Evidence *evidence = &list->evidence;
    survey(list, row);
    evidence->has_scores = list->header.has_scores;
    bool is_read =
        loose_row_take_position(evidence, row, &list->dialect, list->text, error) &&
        spreadsheet_restore(list->text, &list->dialect, error) &&
        pasted_parse(game, list->text, list->dialect, &list->first_disc, error) &&
        (game->length == 0 || loose_row_check_style(row, list->text, &list->dialect, error));
    return strchr(list->text, '\n') ? list_name_position(list, game, verdict(is_read), "diagram")
                                    : verdict(is_read);
}

bool list_is_header(const char *line) {
    Header header;
    if (!table_read_header(&header, line)) return false;
    for (; !header.has_scores && *(line += strspn(line, ROW_GAPS "|\""));
         line += strcspn(line, ROW_DELIMITERS "|"))
        if (isdigit((unsigned char)*line)) return false;
    return true;
}

/* A header may come again, as when files are joined. Another is taken only if it is plainly one. */
static bool take_header(PositionList *list, const char *row) {
    Header found, *header = &list->header;
    if (!table_read_header(&found, row)) return false;
    if ((header->cells || list->has_positions) && !list_is_header(row)) return false;
    bool is_same = found.cells == header->cells && found.position == header->position;
    bool is_plain = found.cells > 1 && (found.has_scores || header->cells <= 1);
    if (list->has_positions && !is_same && !is_plain) return false;
    *header = found;
    return true;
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

/* Copies of connect-4.data may name their cells. */
static bool is_data_set_header(const char *text) {
    return strncmp(text, "a1,a2,a3,a4,a5,a6,b1,", strlen("a1,a2,a3,a4,a5,a6,b1,")) == 0 &&
           strstr(text, "g6");
}

/* What is no position may be a header, or a title over one. */
ReadStatus list_read_row(PositionList *list, const char *row, Game *game, Error *error) {
    bool is_table = table_has_row(&list->header, row);
    if ((is_table ? read_table_row : read_loose_row)(list, row, game, error) == READ_OK)
        return !is_table && movetext_number_length(list->text)
                   ? read_further_moves(list, game, error)
                   : READ_OK;
    if (take_header(list, row) || is_data_set_header(list->text)) return NO_POSITION;
    if (list->has_positions || text_holds_only(list->text, TEXT_DIGITS)) return READ_REFUSED;
    bool is_title = !list->header.cells && is_prose(list->text, list->dialect.geometry) &&
                    !strstr(error->text, "missing");
    if (list_comes_soon(list, list_is_header, is_title ? PATIENCE : 0)) return NO_POSITION;
    if (is_title) error_prefix(error, "not a position (a title line must start with #)");
    return READ_REFUSED;
}

static const char *delimiters_of(const PositionList *list, char room[2]) {
    room[0] = list->header.delimiter;
    return list->header.cells > 1 ? room : ROW_DELIMITERS;
}

bool list_opens_quotes(const PositionList *list) {
    const char *line = list->reader.line;
    return strchr(line, '"') && table_follow_quotes(line, delimiters_of(list, (char[2]){0}),
                                                    QUOTES_CLOSED) == QUOTES_OPEN;
}

/* Without a header, a quote that is never closed may as well be a slip. */
ReadStatus list_read_quoted_row(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    const char *delimiters = delimiters_of(list, (char[2]){0});
    if (!list_opens_quotes(list) ||
        (list->header.cells <= 1 && !passage_closes_quotes(reader, delimiters)))
        return list_read_row(list, reader->line, game, error);
    table_copy_bare(list->text, reader->line, strnlen(reader->line, SHOWN_OF_REFUSED_LINE));
    FILE *out = list_open_passage(list, error);
    if (!out) return READ_FAILED;
    ReadStatus status =
        list_close_passage(out, passage_take_quotes(reader, delimiters, out, error), error);
    return status == READ_OK ? list_read_row(list, list->passage, game, error) : status;
}
