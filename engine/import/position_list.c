#include "import/position_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "import/position_text.h"
#include "import/row.h"
#include "import/spreadsheet.h"
#include "notation/fen.h"
#include "notation/movetext.h"
#include "notation/notation.h"

enum { MAX_TITLE_LINES = 10, SHOWN_OF_REFUSED_LINE = 60 };

/* The line was a header, a title or the like. */
#define NO_POSITION READ_END

/* The buffers are left as they are: a list may be started for each of a million short texts. */
static void start(PositionList *list, const char *name, TextDialect dialect) {
    memset(list, 0, offsetof(PositionList, text) + 1);
    memset(&list->json, 0, offsetof(JsonReader, columns));
    list->table.columns = 0;
    list->name = name;
    list->dialect = dialect;
    const char *extension = name && strrchr(name, '.') ? strrchr(name, '.') : "";
    list->is_pgn = strcasecmp(extension, ".pgn") == 0;
    if (!dialect.input && strcasecmp(extension, ".csv") == 0) list->dialect.input = INPUT_CSV;
}

void position_list_init(PositionList *list, int descriptor, const char *name, TextDialect dialect) {
    start(list, name, dialect);
    line_reader_init(&list->reader, descriptor);
}

void position_list_init_text(PositionList *list, const char *text, size_t length, const char *name,
                             TextDialect dialect) {
    start(list, name, dialect);
    while (length > 0 && isspace((unsigned char)text[length - 1])) length--;
    list->dialect.is_whole = true;
    list->is_lone = !memchr(text, '\n', length) && !memchr(text, '\r', length);
    line_reader_init_text(&list->reader, text, length);
}

void position_list_destroy(PositionList *list) {
    free(list->json.text);
    memset(&list->json, 0, offsetof(JsonReader, columns));
}

static void write_plainly(PositionList *list, const Game *game) {
    bool needs_letters =
        list->dialect.zero_based || game->board.geometry.width > WIDEST_PACKED_BOARD;
    if (game->start.ply > 0)
        fen_format(&game->board, list->text);
    else
        moves_format(game, needs_letters ? NOTATION_LETTERS : NOTATION_DIGITS, "", list->text);
    if (game->board.ply == 0) strcpy(list->text, "startpos");
}

/* Sets `text` to what was given, without its quotes, or else to the position or the form's name. */
static ReadStatus finish(PositionList *list, bool is_read, const char *form) {
    const char *given = list->position.given;
    char *to = list->text;
    if (given && *given && !strchr(given, '\n') && strlen(given) <= MAX_LINE_LENGTH &&
        !(is_read && list->position.form == GIVEN_AS_CELLS && strchr(given, '"'))) {
        for (; *given; given++)
            if (*given != '"') *to++ = *given;
        *to = '\0';
        if (is_read) spreadsheet_restore(list->text, list->dialect.zero_based, &(Error){0});
    } else if (is_read) {
        write_plainly(list, &list->position.game);
    } else {
        stpcpy(list->text, form);
    }
    return is_read ? READ_OK : READ_REFUSED;
}

void position_list_make_room_for_score(PositionList *list) {
    const char *text = list->text;
    size_t length = strlen(text);
    bool is_closed = (*text == '[' && text[length - 1] == ']') ||
                     (list->position.form == GIVEN_AS_FEN && !list->position.game.length);
    if (is_closed || !strpbrk(text, ROW_GAPS)) return;
    bool may_stay = !text_holds_only(text, TEXT_DIGITS " ") && length < MAX_LINE_LENGTH - 2;
    if (may_stay) stpcpy(stpcpy(list->row, text), " 1");
    if (!may_stay || !row_read(list->row, false, &list->dialect, NULL, &(Error){0}) ||
        strlen(list->row) != length)
        write_plainly(list, &list->position.game);
}

static ReadStatus refuse_line(PositionList *list, const char *cause, const char *forms,
                              Error *error) {
    list->position.given = text_skip_spaces(list->reader.line);
    error_set(error, "%s", cause);
    return finish(
        list, error_advise(error, NEEDS_INPUT, "say what the file is with --input %s", forms), "");
}

static ReadStatus read_pgn(PositionList *list, bool is_pgn, Error *error) {
    line_reader_unread(&list->reader);
    ReadStatus status = pgn_read(&list->reader, list->dialect, is_pgn, &list->pgn, error);
    bool is_one_line = !is_pgn && list->reader.number == list->line;
    list->position = (Imported){list->pgn.game, .given = is_one_line ? list->position.given : NULL};
    list->line = list->pgn.line;
    list->is_pgn = is_pgn;
    return finish(list, status == READ_OK, "PGN");
}

static ReadStatus read_diagram(PositionList *list, Error *error) {
    list->position.given = NULL;
    return finish(list,
                  diagram_read(&list->reader, &list->dialect, &list->position, &list->tail, error),
                  "diagram");
}

/* Words, not moves with a slip in them: several letters lie past the last column. */
static bool is_prose(const char *text, Geometry geometry) {
    text += strspn(text, "\"*" ROW_GAPS);
    char first[16];
    *stpncpy(first, text, strcspn(text, ROW_GAPS "\"") % sizeof first) = '\0';
    if (strlen(first) == strlen("2030-12-31") && first[4] == '-') return true;
    if (strchr("[{(" TEXT_DIGITS, *text) || strchr(first, '/') || spreadsheet_is_missing(first) ||
        strstr(text, "startpos"))
        return false;
    int strays = strchr(first, ':') != NULL;
    for (; *text; text++)
        strays += (unsigned char)*text > 'z' ||
                  (isalpha(*text) && tolower(*text) - 'a' >= geometry.width);
    return strays > 1;
}

/* Whether only prose lies between here and a header. A program may wait for the refusal of a stray
 * word, so in a stream a title needs a capital. */
static bool is_title(PositionList *list) {
    const TextDialect *dialect = &list->dialect;
    if (islower((unsigned char)*list->row) && !dialect->is_whole && !dialect->input) return false;
    Peek peek = {0};
    for (int lines = 0; lines < MAX_TITLE_LINES && line_reader_peek(&list->reader, &peek);
         lines++) {
        if (table_header_kind(peek.line, dialect) == HEADER_WITH_POSITION) return true;
        if (!text_holds_only(peek.line, ROW_GAPS "\"=-") && *peek.line != '#' &&
            !is_prose(peek.line, dialect->geometry))
            break;
    }
    return false;
}

static ReadStatus read_row(PositionList *list, Error *error) {
    const TextDialect *dialect = &list->dialect;
    Table *table = &list->table;
    Imported *position = &list->position;
    bool is_line = dialect->input == INPUT_LINES;
    if (!table_take_row(table, &list->reader, !is_line, list->row, error))
        return finish(list, false, "row");
    bool is_table = table_has_row(table, list->row);
    bool is_read = is_table
                       ? table_read_row(table, list->row, dialect, position, error)
                       : row_read(memcpy(list->text, list->row, strlen(list->row) + 1),
                                  list->is_lone || table->columns == 1, dialect, position, error);
    if (!is_table) position->given = list->text;
    if (is_read && dialect->column && !table->columns)
        is_read =
            error_set(error, "no header above the row names a column '%.40s'", dialect->column);
    if (is_read || is_line) return finish(list, is_read, "row");

    /* What is no position may be a header, the top of a diagram, or a title. */
    HeaderKind header = table_header_kind(list->row, dialect);
    bool is_first = !list->has_entries && !table->columns,
         may_be_title = is_first && is_prose(list->row, dialect->geometry);
    if (header != HEADER_WITH_POSITION && !is_table && diagram_starts(list->row, dialect))
        return read_diagram(list, error);
    if (header != HEADER_WITH_POSITION && may_be_title && is_title(list)) return NO_POSITION;
    if (header == HEADER_WITH_POSITION || (header && is_first))
        table_set_header(table, list->row, dialect);
    if (header == HEADER_WITH_POSITION) return NO_POSITION;
    if (header && is_first)
        table_read_row(table, list->row, dialect, position, error); /* for its cause */
    else if (may_be_title)
        error_prefix(error, "not a position (a title line must start with #)");
    return finish(list, false, "row");
}

/* Where JSON starts in the line, or NULL. That may be after numpy's "array(" or "board = ". The
 * name matters before a flat list, which may be "scores = [1, 2]". */
static const char *find_json(const char *text) {
    const char *list = strchr(text, '['), *sign = strchr(text, '=');
    if (list && sign && sign < list && isalpha((unsigned char)*text) &&
        (strchr("[", list[1]) || strstr(text, "board") || strstr(text, "grid") ||
         strstr(text, "moves")))
        text = text_skip_spaces(sign + 1);
    size_t name = strspn(text, "abcdefghijklmnopqrstuvwxyz.");
    return (name ? strncmp(text + name, "([", 2) == 0 : *text == '{' || *text == '[') ? text : NULL;
}

static ReadStatus read_json(PositionList *list, const char *start, Error *error) {
    LineReader *reader = &list->reader;
    const char *rest;
    bool may_be_row = *start != '{' && !reader->skipping && !list->dialect.input;
    strcpy(list->text, "JSON");
    ReadStatus status = json_reader_take(&list->json, reader, start, &rest, error);
    if (status != READ_OK) return status;
    rest += strspn(rest, ROW_GAPS);
    if (*rest && *rest != '#')
        return may_be_row && reader->number == list->line
                   ? read_row(list, error)
                   : finish(list, error_set(error, "unexpected '%.40s' after the brackets", rest),
                            "JSON");
    if (*start != '{' &&
        reader->number > list->line) /* an array may have the columns' names beneath it */
        list->tail = (DiagramTail){true, .gap = ' ', .board.geometry = list->dialect.geometry};
    return finish(list, json_reader_first(&list->json, &list->dialect, &list->position, error),
                  "JSON");
}

/* Numbered moves on one line are answered at once, unless there is only the first pair, as at the
 * top of a score sheet. */
static ReadStatus read_numbered(PositionList *list, const char *text, Error *error) {
    if (isblank((unsigned char)text[1]) || strpbrk(text, "{($"))
        return read_pgn(list, strpbrk(text, "{($"), error);
    ReadStatus status = read_row(list, error);
    const char *last = strrchr(list->text, ' ');
    list->is_numbered = status == READ_OK && !(last && movetext_is_result(last + 1)) &&
                        text_holds_only(text + strlen(list->text), " \t");
    if (!list->is_numbered || (!list->dialect.is_whole && list->position.game.length > 2))
        return status;
    list->is_numbered = false;
    return read_pgn(list, false, error);
}

/* Lines such as "1212121" are games, and are answered at once. If they turn out to make a board as
 * well, that must not pass in silence. */
static bool completes_board(PositionList *list, const char *line) {
    size_t width = (size_t)list->dialect.geometry.width,
           height = (size_t)list->dialect.geometry.height;
    GridRow row;
    if (!text_holds_only(line, ROW_GAPS "012-[]") ||
        (size_t)(row = grid_row_of(line, 0)).width != width)
        return (*list->run = '\0');
    if (strlen(list->run) == width * height)
        memmove(list->run, list->run + width, width * (height - 1) + 1);
    return strlen(strncat(list->run, row.marks, width)) == width * height &&
           grid_settle(&(Imported){0}, list->run, &list->dialect, &(Error){0});
}

static ReadStatus read_any(PositionList *list, Error *error) {
    LineReader *reader = &list->reader;
    const TextDialect *dialect = &list->dialect;
    InputForm form = dialect->input;
    const char *text = text_skip_spaces(reader->line), *json = find_json(text);
    bool was_pgn = list->is_pgn, was_numbered = list->is_numbered,
         lacks_names = list->tail.is_open && !list->tail.has_names;
    list->is_pgn = list->is_numbered = list->tail.is_open = false;
    if (form == INPUT_LINES || (table_has_row(&list->table, reader->line) && !reader->skipping))
        return read_row(list, error);
    if (form == INPUT_JSON || reader->skipping)
        return json ? read_json(list, json, error)
                    : refuse_line(list, "the line starts no list or object", "auto", error);
    if (form == INPUT_PGN || pgn_is_tag(text) || (was_pgn && pgn_starts_moves(text)))
        return read_pgn(list, true, error);
    /* The columns' names are also a game. Only the next line tells, but a list of packed games
     * never waits. */
    if (grid_line_is_names(text, dialect->geometry.width) && !dialect->blank_is_startpos &&
        !(list->has_packed_game && text_holds_only(text, TEXT_DIGITS))) {
        int distance = form == INPUT_GRID || (!isalnum((unsigned char)*text) && !json)
                           ? 1
                           : diagram_distance(reader, dialect);
        if (distance == 1 || (distance && text > reader->line)) return NO_POSITION;
        if (distance || (lacks_names && strchr(text, ' ')))
            return refuse_line(list, "the line may be a game or the names of a diagram's columns",
                               "lines or grid", error);
    }
    if (was_numbered &&
        (list->is_numbered = pgn_continues_game(text, list->position.game.length % 2)))
        return refuse_line(list, "the line goes on with the game above, which has had its answer",
                           "pgn", error);
    if (pgn_starts_moves(text)) return read_numbered(list, text, error);
    if (!list->has_entries &&
        text_index((const char *[]){"[Meta]", "move", "column", "action", NULL}, text) >= 0) {
        error_set(error, "under '%s' each line is one move; put a game on one line", text);
        return line_reader_abandon(reader);
    }
    bool may_be_row =
        !json || (*text == '[' && strchr(text, ']') && !strchr("[{", *text_skip_spaces(text + 1)));
    if (may_be_row && (form == INPUT_GRID ? !json || grid_row_of(text, 0).width <= MAX_SIDE
                                          : json && diagram_starts(text, dialect)))
        return read_diagram(list, error);
    ReadStatus status = json ? read_json(list, json, error) : read_row(list, error);
    list->has_packed_game =
        status == READ_OK && text_holds_only(text, TEXT_DIGITS " -") && !list->tail.is_open;
    if (list->tail.is_open || !completes_board(list, text)) return status;
    return refuse_line(list, "this line and those above it are both games and the rows of a board",
                       "lines or grid", error);
}

/* In "#,moves" the sign names a column of row numbers, and in a table "#1" is such a number. */
static bool is_comment(const PositionList *list, const char *line, const char *start) {
    if (*start != '#') return strncmp(start, "// ", 3) == 0;
    if (spreadsheet_is_error(start) || strncmp(start, "#moves=", 7) == 0 ||
        strncmp(start, "#fen=", 5) == 0)
        return false;
    if (list->table.columns > 1 && (*line == '"' || isdigit((unsigned char)start[1])))
        return !strchr(line, list->table.delimiter) && strchr(line, '"') != strrchr(line, '"');
    return !strspn(line + 1, ",;\t") ||
           table_header_kind(line, &list->dialect) != HEADER_WITH_POSITION;
}

static bool is_passed_over(PositionList *list) {
    const char *line = list->reader.line, *start = line + strspn(line, ROW_GAPS "\"");
    bool is_table = list->table.columns > 1;
    if (diagram_is_tail(&list->tail, line)) return true;
    if (isdigit((unsigned char)*line)) return list->is_numbered && movetext_is_result(line);
    if (!*start && is_table && strchr(line, '"'))
        return strchr(line, '"') != strrchr(line, '"'); /* or it opens a cell */
    if (!*start) return !list->dialect.blank_is_startpos || *text_skip_spaces(line);
    return is_comment(list, line, start) || text_is_fence(line) ||
           grid_line_is_border(line, list->dialect.geometry.width) ||
           (!is_table && pgn_is_comment(line)) ||
           (list->reader.number == 1 && strncasecmp(line, "sep=", 4) == 0);
}

static ReadStatus read_position(PositionList *list, Error *error) {
    LineReader *reader = &list->reader;
    for (ReadStatus status; (status = line_reader_next(reader, error)) != READ_END;) {
        list->line = reader->number;
        list->position.given = NULL;
        if (reader->number == 1 && strspn(reader->line, "\xFF\xFE") == 2) {
            error_set(error, "the file is UTF-16; save it as UTF-8");
            return line_reader_abandon(reader);
        }
        if (status != READ_OK && !(reader->skipping && find_json(text_skip_spaces(reader->line)))) {
            *stpncpy(list->text, reader->line, SHOWN_OF_REFUSED_LINE) = '\0';
            return status;
        }
        if (!is_passed_over(list) && (status = read_any(list, error)) != NO_POSITION) return status;
    }
    return READ_END;
}

ReadStatus position_list_next(PositionList *list, Game *game, Error *error) {
    ReadStatus status =
        json_reader_has_more(&list->json)
            ? finish(list, json_reader_next(&list->json, &list->dialect, &list->position, error),
                     "JSON")
            : read_position(list, error);
    list->has_entries = true;
    text_make_printable(list->text);
    if (status == READ_OK) *game = list->position.game;
    if (status != READ_OK && status != READ_END && list->name) {
        dialect_add_advice(error);
        error_prefix(error, "%s:%lld", list->name, list->line);
    }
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

bool position_from_argument(Imported *position, const char *text, TextDialect dialect,
                            Error *error) {
    if (position_text_parse(position, text, NULL, &dialect, error)) return true;
    if (!strpbrk(text, "{\n") && !pgn_is_tag(text)) return dialect_add_advice(error);
    PositionList list;
    position_list_init_text(&list, text, strlen(text), NULL, dialect);
    bool is_read = position_list_only(&list, &position->game, error);
    position->first_disc = list.position.first_disc;
    return is_read || dialect_add_advice(error);
}
