#include "notation/position_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "notation/grid.h"
#include "notation/json.h"
#include "notation/json_position.h"
#include "notation/movetext.h"
#include "notation/notation.h"
#include "notation/passage.h"
#include "notation/pasted.h"
#include "notation/plain.h"

enum { SHOWN_OF_REFUSED_LINE = 40, MAX_TITLE_LINES = 10 };

/* What the reader of a form returns for lines that hold no position. */
#define NO_POSITION READ_END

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

static ReadStatus verdict(bool is_read) { return is_read ? READ_OK : READ_REFUSED; }

/* Sets the text of a position that took several lines: such that it reads back, or else `form`. */
static ReadStatus name_position(PositionList *list, const Game *game, ReadStatus status,
                                const char *form) {
    bool needs_letters = list->dialect.zero_based ||
                         (status == READ_OK && game->board.geometry.width > WIDEST_PACKED_BOARD);
    if (status != READ_OK || game->board.ply + game->length == 0)
        strcpy(list->text, status == READ_OK ? "startpos" : form);
    else if (game->start.ply > 0)
        fen_format(&game->board, list->text);
    else
        moves_format(game, needs_letters ? NOTATION_LETTERS : NOTATION_DIGITS, "", list->text);
    return status;
}

/* Takes the quotes out of the text, unless that would lose blank cells. */
static ReadStatus tidy_text(PositionList *list, const Game *game, bool is_read, const char *form) {
    if (!*list->text || strchr(list->text, '\n') ||
        (is_read && (strstr(list->text, "\" \"") || strstr(list->text, "\"\""))))
        return name_position(list, game, verdict(is_read), form);
    table_copy_bare(list->text, list->text, strlen(list->text));
    return verdict(is_read);
}

static FILE *open_passage(PositionList *list, size_t *size, Error *error) {
    FILE *out = open_memstream(&list->passage, size);
    if (!out) error_set(error, "out of memory");
    return out;
}

static ReadStatus close_passage(FILE *out, ReadStatus status, Error *error) {
    bool is_whole = !ferror(out);
    return (fclose(out) == 0 && is_whole) || error_set(error, "out of memory") ? status
                                                                               : READ_FAILED;
}

static ReadStatus read_pgn(PositionList *list, Game *game, Error *error) {
    line_reader_unread(&list->reader);
    ReadStatus status = pgn_read(&list->reader, list->dialect, &list->pgn, error);
    *game = list->pgn.game;
    list->line = list->pgn.line;
    list->is_pgn = list->has_pgn = true;
    return name_position(list, game, status, "PGN");
}

static ReadStatus read_diagram(PositionList *list, bool is_ambiguous, Game *game, Error *error) {
    size_t size;
    FILE *out = open_passage(list, &size, error);
    if (!out) return READ_FAILED;
    list->line -= list->heading_line > 0 && list->heading_line == list->line - 1;
    diagram_take(&list->reader, list->dialect.geometry, out, &list->tail);
    if (close_passage(out, READ_OK, error) != READ_OK) return READ_FAILED;
    strcpy(list->text, "diagram");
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
    return tidy_text(list, game, is_read, "JSON");
}

static ReadStatus read_json_item(PositionList *list, Game *game, Error *error) {
    ReadStatus status = read_json_value(list, list->item, game, error);
    list->items++;
    if (status != READ_OK) error_prefix(error, "item %lld", list->items);
    list->item = json_next(list->item);
    return status;
}

static ReadStatus read_row(PositionList *list, const char *row, Game *game, Error *error);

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
    size_t size;
    FILE *out = open_passage(list, &size, error);
    if (!out) return READ_FAILED;
    ReadStatus status = close_passage(out, passage_take_brackets(&list->reader, out, error), error);
    strcpy(list->text, "JSON");
    if (status != READ_OK) return status;
    char *value = text_trim(list->passage);
    bool is_one_row = list->line == list->reader.number && size <= MAX_LINE_LENGTH;
    size_t length = strlen(value);
    if (!cut_after_brackets(value) || !json_check(value, error))
        return is_one_row ? read_row(list, list->reader.line, game, error)
                          : verdict(json_check(value, error));
    const char *rest = value + strlen(value) + (strlen(value) < length);
    list->evidence.last_had_score = strcspn(rest, TEXT_DIGITS) < strcspn(rest, "#");
    list->evidence.has_other_forms = true;
    value += strcspn(value, "[{");
    list->items = 0;
    list->item = json_position_first(value, list->dialect.geometry);
    return list->item ? read_json_item(list, game, error)
                      : read_json_value(list, value, game, error);
}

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
    return reader->number > first_line && status == READ_OK ? name_position(list, game, status, "")
                                                            : status;
}

static ReadStatus read_table_row(PositionList *list, const char *row, Game *game, Error *error) {
    if (!table_take_position(&list->header, row, list->text, error)) return READ_REFUSED;
    if (!strchr("[{(", *text_skip_spaces(list->text)) && !strchr(text_trim(list->text), '\n'))
        table_copy_bare(list->text, list->text, strlen(list->text));
    bool is_read = table_clean_cell(list->text, &list->dialect, error) &&
                   pasted_parse(game, list->text, list->dialect, &list->first_disc, error);
    if (is_read && list->header.mark >= 0) {
        char mark[MAX_LINE_LENGTH + 1];
        table_copy_cell(&list->header, row, list->header.mark, mark);
        is_read = !*mark || json_position_check_mark(&game->board, mark, error);
    }
    return tidy_text(list, game, is_read, "diagram");
}

static ReadStatus read_loose_row(PositionList *list, const char *row, Game *game, Error *error) {
    Evidence *evidence = &list->evidence;
    loose_row_survey(evidence, row, list->dialect.geometry);
    for (Peek peek = {0}; !list->is_surveyed && !evidence->has_other_forms &&
                          line_reader_peek(&list->reader, &peek, 0);)
        loose_row_survey(evidence, peek.line, list->dialect.geometry);
    list->is_surveyed = true;
    evidence->has_scores = list->header.has_scores;
    bool is_read = loose_row_take_position(evidence, row, &list->dialect, list->text, error) &&
                   table_clean_cell(list->text, &list->dialect, error) &&
                   pasted_parse(game, list->text, list->dialect, &list->first_disc, error) &&
                   (game->length == 0 ||
                    loose_row_check_style(row, list->text, list->dialect.geometry, error));
    if (is_read && movetext_number_length(list->text)) return read_further_moves(list, game, error);
    return strchr(list->text, '\n') ? name_position(list, game, verdict(is_read), "diagram")
                                    : verdict(is_read);
}

/* A header may come again, as when files are joined. Another is taken only if it is plainly one. */
static bool take_header(PositionList *list, const char *row) {
    Header found, *header = &list->header;
    if (strncmp(row + (*row == '"'), "a1", 2) == 0 && strstr(row, "g6"))
        return true; /* of the data set */
    if (!table_read_header(&found, row)) return false;
    bool is_same = found.cells == header->cells && found.position == header->position;
    if (list->has_positions && !is_same &&
        (found.cells == 1 || (header->cells > 1 && !found.has_scores)))
        return false;
    *header = found;
    return true;
}

static bool is_header(const char *line) { return table_read_header(&(Header){0}, line); }

static bool comes_soon(LineReader *reader, bool (*is_wanted)(const char *line), int wait) {
    Peek peek = {0};
    for (int lines = 0; lines < MAX_TITLE_LINES && line_reader_peek(reader, &peek, wait); lines++)
        if (is_wanted(peek.line)) return true;
    return false;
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

/* What is no position may be a header, or a title over one. */
static ReadStatus read_row(PositionList *list, const char *row, Game *game, Error *error) {
    bool is_table = table_has_row(&list->header, row);
    if ((is_table ? read_table_row : read_loose_row)(list, row, game, error) == READ_OK)
        return READ_OK;
    if (take_header(list, row)) return NO_POSITION;
    if (list->has_positions || text_holds_only(list->text, TEXT_DIGITS)) return READ_REFUSED;
    bool is_title = !list->header.cells && is_prose(list->text, list->dialect.geometry) &&
                    !strstr(error->text, "missing");
    if (comes_soon(&list->reader, is_header, is_title ? PATIENCE : 0)) return NO_POSITION;
    if (is_title) error_prefix(error, "not a position (a title line must start with #)");
    return READ_REFUSED;
}

/* A quoted cell may hold line breaks. Without a header, a lone quote may as well be a slip. */
static ReadStatus read_quoted_row(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    bool is_table = list->header.cells > 1;
    const char *delimiters = is_table ? (char[]){list->header.delimiter, '\0'} : ROW_DELIMITERS;
    if (table_follow_quotes(reader->line, delimiters, QUOTES_CLOSED) != QUOTES_OPEN ||
        (!is_table && !passage_closes_quotes(reader, delimiters)))
        return read_row(list, reader->line, game, error);
    table_copy_bare(list->text, reader->line, strnlen(reader->line, SHOWN_OF_REFUSED_LINE));
    size_t size;
    FILE *out = open_passage(list, &size, error);
    if (!out) return READ_FAILED;
    ReadStatus status =
        close_passage(out, passage_take_quotes(reader, delimiters, out, error), error);
    return status == READ_OK ? read_row(list, list->passage, game, error) : status;
}

static bool starts_pgn(PositionList *list, const char *text) {
    if (pgn_is_tag(text) || (movetext_number_length(text) && (list->has_pgn || strchr(text, '{'))))
        return true;
    return pgn_is_comment(text) && *text == '{' && comes_soon(&list->reader, pgn_is_tag, 0);
}

static ReadStatus read_form(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    const char *line = reader->line, *text = text_skip_spaces(line);
    list->first_disc = 0;
    list->is_pgn = false;
    bool is_table = list->header.cells > 1 && strchr(line, list->header.delimiter), is_ambiguous;
    if (is_table || (*text == '|' && is_header(line))) return read_quoted_row(list, game, error);
    if (starts_pgn(list, text)) return read_pgn(list, game, error);
    bool has_brackets = passage_opens_brackets(text);
    if ((!has_brackets || (*text == '[' && text[1] != '[' && strchr(text, ']'))) &&
        diagram_starts(reader, &list->dialect, &is_ambiguous))
        return read_diagram(list, is_ambiguous, game, error);
    return has_brackets ? read_brackets(list, game, error) : read_quoted_row(list, game, error);
}

/* In "#,moves" it is no comment, but the name of a column of row numbers. */
static bool is_comment(PositionList *list, const char *line, const char *start) {
    if (*start != '#' || table_is_error(start) || strncmp(start, "#moves=", strlen("#moves=")) == 0)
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
    if (is_table &&
        table_follow_quotes(line, (char[]){list->header.delimiter, '\0'}, QUOTES_CLOSED) ==
            QUOTES_OPEN &&
        *line != '#')
        return false;
    if (!*start) return !list->dialect.blank_is_startpos || *text_skip_spaces(line);
    if (is_comment(list, line, start) || is_delimiter_hint(reader) || text_is_fence(line))
        return true;
    if (!is_table && *line != '{' && pgn_is_comment(line) &&
        (list->has_pgn || comes_soon(reader, pgn_is_tag, 0)))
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
