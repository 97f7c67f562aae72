#include "import/json_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "game/geometry.h"
#include "import/json.h"
#include "import/position_text.h"
#include "notation/notation.h"

/* Keeps twice the text's length free behind it. */
static bool append(JsonReader *json, const char *text, Error *error) {
    size_t length = strlen(text), needed = 3 * (json->size + length + 4);
    if (json->size + length > (size_t)MAX_JSON_MIB << 20)
        return error_set(error,
                         "the JSON is longer than %d MiB; write a position a line, as JSON Lines",
                         MAX_JSON_MIB);
    if (needed > json->room) {
        char *larger = realloc(json->text, 2 * needed);
        if (!larger) return error_set(error, "out of memory");
        json->text = larger;
        json->room = 2 * needed;
    }
    memcpy(json->text + json->size, text, length + 1);
    json->size += length;
    return true;
}

/* "[4, 4" is only a slip, but numpy breaks its lines between any two cells. */
static bool promises_more(const JsonScan *scan, const char *line) {
    return strchr("[{,:]", scan->last) ||
           (!strchr(line, ',') && strlen(line) > sizeof "[0 0 0 0 0");
}

ReadStatus json_reader_take(JsonReader *json, LineReader *lines, const char *start,
                            const char **rest, Error *error) {
    JsonScan scan = {0};
    long long first_line = lines->number;
    json->size = 0;
    for (const char *piece = start;; piece = lines->line) {
        if (!append(json, piece, error)) return line_reader_abandon(lines);
        if (!(*rest = json_scan(&scan, piece, error))) break;
        if (scan.depth == 0 && *piece && !scan.quote) {
            json->text[json->size -= strlen(*rest)] = '\0';
            return READ_OK;
        }
        error_set(error, "a '%c' is missing",
                  scan.quote || !scan.depth ? scan.quote : scan.closers[scan.depth - 1]);
        bool is_cut = lines->skipping, is_first = lines->number == first_line;
        if (!is_cut && (scan.quote || (is_first && !promises_more(&scan, piece)))) break;
        ReadStatus status =
            is_cut ? line_reader_continue(lines, error) : line_reader_next(lines, error);
        if (status != READ_OK && !lines->skipping)
            return status == READ_END ? READ_REFUSED : line_reader_abandon(lines);
        if (is_cut) continue;
        /* Where a key is due, anything else starts the next position: this line was cut short. */
        if (is_first && scan.closers[scan.depth - 1] == '}' && scan.last != ':' &&
            !strchr("\"'}", *text_skip_spaces(lines->line))) {
            line_reader_unread(lines);
            return READ_REFUSED;
        }
        scan.previous = '\n';
        if (!append(json, "\n", error)) return line_reader_abandon(lines);
    }
    /* The rest of a broken value must not pass for positions. */
    return lines->number == first_line ? READ_REFUSED : line_reader_abandon(lines);
}

static const char *copy(char **copies, const char *value) {
    char *start = *copies;
    *copies = json_copy(start, SIZE_MAX, value) + 1;
    return start;
}

static void add_member(Fields *record, const char *name, FieldRole role, const char *value,
                       const TextDialect *dialect, char **copies) {
    static const char *const SETTINGS[] = {"configuration", "config",   "settings",
                                           "meta",          "metadata", NULL};
    if (*value == '{')
        json_add_fields(record, value, text_index(SETTINGS, name) < 0 ? role : ROLE_POSITION,
                        dialect, copies);
    else if (role == ROLE_UNKNOWN && json_is_object(json_first(value)))
        for (const char *item = json_first(value); item; item = json_next(item))
            json_add_fields(record, item, role, dialect, copies);
    else if (record->count < MAX_FIELDS)
        record->fields[record->count++] = (Field){name, copy(copies, value), role};
}

/* From inside a field that is no position only a board counts, with the fields beside it, as an
 * observation may be wrapped in others. */
void json_add_fields(Fields *record, const char *object, FieldRole outer,
                     const TextDialect *dialect, char **copies) {
    const char *board = outer > ROLE_GAME ? json_member(object, "board") : NULL;
    for (const char *key = json_is_object(object) ? json_first(object) : NULL, *value;
         (value = json_next(key)); key = json_next(value)) {
        const char *name = copy(copies, key);
        FieldRole role = field_role(name, dialect);
        if (outer == ROLE_CHOSEN && role == ROLE_POSITION) role = outer;
        if (outer > ROLE_GAME && role != ROLE_CHOSEN && role != ROLE_OTHER_BOARD &&
            role != ROLE_MOVER && !(board && role > ROLE_GAME))
            role = value == board && *value != '{' ? ROLE_OTHER_BOARD : ROLE_UNKNOWN;
        if (outer <= ROLE_GAME || role != ROLE_UNKNOWN || *value == '{' ||
            json_is_object(json_first(value)))
            add_member(record, name, role, value, dialect, copies);
    }
}

/* An agent that fails or runs out of time leaves the board as it was. */
static bool play_towards(Game *game, const Board *next) {
    for (Move move = 0; move < next->geometry.width && next->ply == game->board.ply + 1; move++)
        if (next->heights[move] > game->board.heights[move] && board_can_play(&game->board, move))
            game_play(game, move);
    return memcmp(game->board.cells, next->cells, sizeof next->cells) == 0;
}

static const char *observation_in(const char *step) {
    return json_member(json_first(step), "observation");
}

/* A step is a list of the agents, of which the first holds the board. */
static bool read_episode(Fields *record, const char *steps, const char *configuration,
                         TextDialect dialect, char **copies, Imported *position, Error *error) {
    json_add_fields(record, configuration, ROLE_POSITION, &dialect, copies);
    if (!record_take_settings(record, &dialect, error)) return false;
    int number = 0;
    for (const char *step = json_first(steps); step; step = json_next(step), number++) {
        const char *cells = json_member(observation_in(step), "board");
        Imported shown = {0};
        if (!cells) return error_set(error, "step %d has no board", number);
        if (!position_text_parse(&shown, copy(copies, cells), NULL, &dialect, error))
            return error_prefix(error, "step %d", number);
        if (number == 0) *position = shown;
        if (!play_towards(&position->game, &shown.game.board))
            return error_set(error, "step %d: no move leads to its board", number);
    }
    return true;
}

static bool read_value(Fields *record, const char *name, const char *value,
                       const TextDialect *dialect, char **copies, Imported *position,
                       Error *error) {
    const char *steps = json_is_list(value) ? value : json_member(value, "steps");
    if (json_is_list(steps) && json_is_list(json_first(steps)) && observation_in(json_first(steps)))
        return read_episode(record, steps, json_member(value, "configuration"), *dialect, copies,
                            position, error);
    add_member(record, name,
               *name && field_role(name, dialect) == ROLE_CHOSEN ? ROLE_CHOSEN : ROLE_POSITION,
               value, dialect, copies);
    return record->count < MAX_FIELDS
               ? record_read(record, *dialect, position, error)
               : error_set(error, "the object has %d fields or more", MAX_FIELDS);
}

static GridRow cells_of(const char *value) {
    char text[MAX_LINE_LENGTH + 1];
    json_copy(text, sizeof text, value);
    return grid_row_of(text, 0);
}

static bool is_one_move(const char *item, Geometry geometry) {
    char word[32], *end;
    size_t length = (size_t)(json_copy(word, sizeof word, item) - word);
    double number = strtod(word, &end);
    if (end > word && !*end)
        return number < 10 || (number <= MAX_SIDE && geometry.width > WIDEST_PACKED_BOARD);
    return !json_is_list(item) && length &&
           (length == 1 || cell_length(word) == length || cells_of(item).width == 1);
}

/* Whether the items of a list are positions, rather than the moves, rows or cells of one. Under a
 * name such as "games", short items are positions too. */
static bool holds_several(const char *list, bool is_plural, Geometry geometry) {
    const char *first = json_is_list(list) ? json_first(list) : NULL;
    if (!first || json_is_object(first)) return first;
    if (json_is_list(first) && observation_in(first)) return false;
    bool all_rows = true, all_pairs = json_next(first), all_moves = true;
    int count = 0;
    for (const char *item = first; item && count++ <= MAX_CELLS; item = json_next(item)) {
        bool is_move = is_one_move(item, geometry);
        if (is_move && !is_plural) return false;
        GridRow row = cells_of(item);
        all_rows &= 2 * row.strays < row.width &&
                    (json_is_list(item) ? row.width >= MIN_SIDE && row.width <= MAX_SIDE &&
                                              row.width != geometry_cells(geometry)
                                        : row.width == geometry.width);
        all_rows &= item != first || row.strays == 0;
        /* A game as pairs, or as triples that start with the player. */
        const char *second = json_next(json_first(item)), *third = json_next(second);
        all_pairs &=
            second && !json_next(third) &&
            (!third || (json_next(json_next(first)) &&
                        (strncmp(item, first, (size_t)(second - item)) == 0) == count % 2));
        all_moves &= is_move;
    }
    return !all_rows && !(is_plural ? all_moves : all_pairs);
}

/* pandas keys the items of a column, or its records, by the rows' numbers. */
static bool is_keyed(const char *value) {
    const char *key = json_is_object(value) ? json_first(value) : NULL;
    return key && isdigit((unsigned char)key[!isdigit((unsigned char)*key)]);
}

/* Looks for a member that lists positions, and takes the members beside it as further columns. */
static bool find_columns(JsonReader *json, const char *object, const TextDialect *dialect) {
    static const char *const PLURALS[] = {"positions", "games", "openings", "boards", "data", NULL};
    JsonColumn *listed = json->columns;
    int count = 1;
    listed->key = NULL;
    for (const char *key = json_first(object), *value; (value = json_next(key));
         key = json_next(value)) {
        char name[64];
        json_copy(name, sizeof name, key);
        FieldRole role = strchr("[{", *value) ? field_role(name, dialect) : ROLE_UNKNOWN;
        int stride = is_keyed(value) ? 2 : json_is_list(value);
        JsonColumn column = {key, stride ? json_first(value) : value, stride};
        bool is_plural = role == ROLE_CHOSEN || text_index(PLURALS, name) >= 0;
        if (!listed->key &&
            (stride == 2 ? role <= (dialect->column ? ROLE_CHOSEN : ROLE_POSITION)
                         : is_plural && holds_several(value, true, dialect->geometry) &&
                               !json_member(object, "board")))
            *listed = column;
        else if (count < MAX_JSON_COLUMNS && (stride || json_end(value) - value < MAX_FIELDS))
            json->columns[count++] = column;
    }
    return (json->column_count = listed->key ? count : 0);
}

bool json_reader_first(JsonReader *json, const TextDialect *dialect, Imported *position,
                       Error *error) {
    const char *value = json->text + strcspn(json->text, "[{");
    char *copies = json->text + json->size + 1;
    json->items = json->record.count = 0;
    json->column_count = is_keyed(value) || holds_several(value, false, dialect->geometry);
    *json->columns = (JsonColumn){"''", json_first(value), 1 + json_is_object(value)};
    if (json->column_count ||
        (json_is_object(value) && strpbrk(value + 1, "[{") && find_columns(json, value, dialect)))
        return json_reader_next(json, dialect, position, error);
    return read_value(&json->record, "", value, dialect, &copies, position, error);
}

bool json_reader_next(JsonReader *json, const TextDialect *dialect, Imported *position,
                      Error *error) {
    char *copies = json->text + json->size + 1;
    const char *name = "", *value = NULL;
    json->record.count = 0;
    position->given = NULL;
    for (int i = json->column_count - 1; i >= 0; i--) {
        JsonColumn *column = &json->columns[i];
        name = copy(&copies, column->key);
        value = column->stride == 2 ? json_next(column->next) : column->next;
        if (column->stride) column->next = json_next(value);
        FieldRole role = field_role(name, dialect);
        if (i > 0 && column->stride == 1 && role == ROLE_WIDTH &&
            json->items == 0) /* pandas's "split" */
            return json->column_count = 0,
                   error_set(error,
                             "the table's names stand apart from its rows; save it as records");
        if (i > 0 && value) add_member(&json->record, name, role, value, dialect, &copies);
    }
    json->items++;
    return (value ? read_value(&json->record, name, value, dialect, &copies, position, error)
                  : error_set(error, "a key has no value")) ||
           error_prefix(error, "item %lld", json->items);
}
