#include "notation/position_list.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "notation/grid.h"
#include "notation/json.h"
#include "notation/json_position.h"
#include "notation/list_parts.h"
#include "notation/passage.h"
#include "notation/spreadsheet.h"

/* The buffers are left as they are: a list may be started for each of a million short texts. */
static void start(PositionList *list, const char *name, TextDialect dialect) {
    memset(list, 0, offsetof(PositionList, text) + 1);
    list->name = name;
    list->dialect = dialect;
}

void position_list_init(PositionList *list, int descriptor, const char *name, TextDialect dialect) {
    start(list, name, dialect);
    line_reader_init(&list->reader, descriptor);
}

void position_list_init_text(PositionList *list, const char *text, size_t length, const char *name,
                             TextDialect dialect) {
    start(list, name, dialect);
    line_reader_init_text(&list->reader, text, length);
}

void position_list_destroy(PositionList *list) {
    free(list->passage);
    list->passage = NULL;
    list->item = NULL;
}

static ReadStatus read_pgn(PositionList *list, Game *game, Error *error) {
    list->evidence.has_bare_row = true;
    line_reader_unread(&list->reader);
    ReadStatus status = pgn_read(&list->reader, list->dialect, &list->pgn, error);
    *game = list->pgn.game;
    list->line = list->pgn.line;
    return list_name_position(list, game, status, "PGN");
}

static ReadStatus read_diagram(PositionList *list, bool is_ambiguous, Game *game, Error *error) {
    FILE *out = list_open_passage(list, error);
    if (!out) return READ_FAILED;
    list->line -= list->heading_line > 0 && list->heading_line == list->line - 1;
    diagram_take(&list->reader, list->dialect.geometry, out, &list->tail);
    if (list_close_passage(out, READ_OK, error) != READ_OK) return READ_FAILED;
    strcpy(list->text, "diagram");
    list->evidence.has_bare_row = true;
    Board board;
    if (is_ambiguous)
        return verdict(error_set(
            error, "the lines are both games and the rows of a board; write letters or a FEN"));
    if (!grid_parse(&board, list->passage, &list->dialect, &list->first_disc, error))
        return READ_REFUSED;
    game_init_from(game, &board);
    fen_format(&board, list->text);
    fen_format(&board, list->tail.fen);
    return READ_OK;
}

static ReadStatus read_json_value(PositionList *list, const char *value, Game *game, Error *error) {
    bool is_read =
        json_position_parse(game, value, list->dialect, list->text, &list->first_disc, error);
    return list_tidy_text(list, game, is_read, "JSON");
}

static ReadStatus read_json_item(PositionList *list, Game *game, Error *error) {
    ReadStatus status = read_json_value(list, list->item, game, error);
    list->items++;
    if (status != READ_OK) error_prefix(error, "item %lld", list->items);
    list->item = json_next(list->item);
    return status;
}

/* Only scores and a comment may follow on the last line. */
static bool cut_after_brackets(char *value) {
    char *end = (char *)json_scan(&(JsonScan){0}, value, &(Error){0});
    for (const char *rest = end;
         rest && *(rest += strspn(rest, ROW_GAPS TEXT_DIGITS "+-.")) && *rest != '#';
         rest += strlen("unknown"))
        if (strncmp(rest, "unknown", strlen("unknown")) != 0) return false;
    if (end) *end = '\0';
    return end;
}

static ReadStatus read_brackets(PositionList *list, Game *game, Error *error) {
    FILE *out = list_open_passage(list, error);
    if (!out) return READ_FAILED;
    ReadStatus status =
        list_close_passage(out, passage_take_brackets(&list->reader, out, error), error);
    strcpy(list->text, "JSON");
    if (status != READ_OK) return status;
    char *value = text_trim(list->passage);
    bool is_one_row = list->line == list->reader.number && list->passage_size <= MAX_LINE_LENGTH;
    size_t length = strlen(value);
    if (!cut_after_brackets(value) || !json_check(value, error))
        return is_one_row ? list_read_row(list, list->reader.line, game, error)
                          : verdict(json_check(value, error));
    const char *rest = value + strlen(value) + (strlen(value) < length);
    list->evidence.last_had_score = strcspn(rest, TEXT_DIGITS) < strcspn(rest, "#");
    list->evidence.has_bare_row |= !list->evidence.last_had_score;
    value += strcspn(value, "[{");
    if (*value == '[' && !is_one_row) /* an array may have the columns' names beneath it */
        list->tail = (DiagramTail){
            .top.width = list->dialect.geometry.width, .gap = ' ', .is_adjacent = true};
    list->items = 0;
    list->item = json_position_first(value, list->dialect.geometry);
    return list->item ? read_json_item(list, game, error)
                      : read_json_value(list, value, game, error);
}

/* A game needs no tags if it follows another, or has a comment. */
static bool starts_pgn(PositionList *list, const char *text) {
    if (pgn_is_tag(text)) return true;
    if (strncmp(text, "1.", 2) == 0) return list->is_pgn || strchr(text, '{');
    return pgn_is_comment(text) && *text == '{' && list_comes_soon(list, pgn_is_tag, 0);
}

static ReadStatus read_form(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    const char *line = reader->line, *text = text_skip_spaces(line);
    bool is_table = list->header.cells > 1 && strchr(line, list->header.delimiter), is_ambiguous;
    list->first_disc = 0;
    list->is_pgn = !is_table && starts_pgn(list, text);
    if (list->is_pgn) return read_pgn(list, game, error);
    if (is_table || (*text == '|' && list_is_header(line)))
        return list_read_quoted_row(list, game, error);
    if (diagram_may_be_names(reader, &list->tail, list->dialect.geometry)) {
        table_copy_bare(list->text, line, strlen(line));
        return verdict(error_set(error, "the line may be a game or the names of a diagram's "
                                        "columns; pack the moves, or drop the line"));
    }
    bool has_brackets = passage_opens_brackets(text);
    if ((!has_brackets || (*text == '[' && text[1] != '[' && strchr(text, ']'))) &&
        diagram_starts(reader, &list->dialect, &is_ambiguous))
        return read_diagram(list, is_ambiguous, game, error);
    return has_brackets ? read_brackets(list, game, error)
                        : list_read_quoted_row(list, game, error);
}

/* In "#,moves" it is no comment, but the name of a column of row numbers. */
static bool is_comment(PositionList *list, const char *line, const char *start) {
    if (strncmp(start, "// ", 3) == 0) return true;
    if (*start != '#' || spreadsheet_is_error(start) ||
        strncmp(start, "#moves=", strlen("#moves=")) == 0)
        return false;
    if (!list->has_positions && line[0] == '#' && line[1] && strchr(ROW_DELIMITERS, line[1]))
        table_read_header(&list->header, line);
    return true;
}

/* "sep=;", which exports put first for Excel. */
static bool is_delimiter_hint(const LineReader *reader) {
    return reader->number == 1 && strncasecmp(reader->line, "sep=", strlen("sep=")) == 0 &&
           strspn(reader->line + strlen("sep="), ROW_DELIMITERS) > 0;
}

static bool is_passed_over(PositionList *list) {
    LineReader *reader = &list->reader;
    const char *line = reader->line, *start = line + strspn(line, ROW_GAPS "\"");
    bool is_table = list->header.cells > 1;
    if (diagram_is_tail(&list->tail, line, list->dialect.geometry)) return true;
    if (is_table && *line != '#' && list_opens_quotes(list)) return false;
    if (!*start) return !list->dialect.blank_is_startpos || *text_skip_spaces(line);
    if (is_comment(list, line, start) || is_delimiter_hint(reader) || text_is_fence(line))
        return true;
    if (!is_table && *line != '{' && pgn_is_comment(line) &&
        (list->is_pgn || list_comes_soon(list, pgn_is_tag, 0)))
        return true;
    if (!diagram_has_heading(reader, list->dialect.geometry)) return false;
    list->heading_line = reader->number;
    return true;
}

static bool is_utf16(const LineReader *reader) {
    return reader->number == 1 &&
           (strncmp(reader->line, "\xFF\xFE", 2) == 0 || strncmp(reader->line, "\xFE\xFF", 2) == 0);
}

static ReadStatus read_position(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    for (ReadStatus status; (status = line_reader_next(reader, error)) != READ_END;
         position_list_destroy(list)) {
        if (status == READ_OK && !is_utf16(reader) && is_passed_over(list)) continue;
        list->line = reader->number;
        if (is_utf16(reader)) {
            line_reader_abandon(reader);
            error_set(error, "the file is UTF-16; save it as UTF-8");
            return READ_FAILED;
        }
        if (reader->skipping && passage_opens_brackets(reader->line))
            return read_brackets(list, game, error);
        if (status != READ_OK) {
            table_copy_bare(list->text, reader->line, strnlen(reader->line, SHOWN_OF_REFUSED_LINE));
            return status;
        }
        if ((status = read_form(list, game, error)) != NO_POSITION) return status;
    }
    return READ_END;
}

ReadStatus position_list_next(PositionList *list, Game *game, Error *error) {
    ReadStatus status =
        list->item ? read_json_item(list, game, error) : read_position(list, game, error);
    if (!list->item) position_list_destroy(list);
    list->has_positions |= status == READ_OK;
    text_make_printable(list->text);
    if (list->name && (status == READ_REFUSED || status == READ_FAILED))
        error_prefix(error, "%s:%lld", list->name, list->line);
    return status;
}

bool position_list_only(PositionList *list, Game *game, Error *error) {
    ReadStatus first = position_list_next(list, game, error);
    ReadStatus second = first == READ_OK ? position_list_next(list, game, error) : first;
    position_list_destroy(list);
    if (first == READ_END) return error_set(error, "the text holds no position");
    return second == READ_OK ? error_set(error, "the text holds more than one position")
                             : second == READ_END;
}

bool position_read(Game *game, const char *text, TextDialect dialect, char *first_disc,
                   Error *error) {
    PositionList list;
    if (!*text_skip_spaces(text)) text = "startpos";
    position_list_init_text(&list, text, strlen(text), NULL, dialect);
    bool ok = position_list_only(&list, game, error);
    if (first_disc) *first_disc = list.first_disc;
    return ok;
}
