#include "notation/json_position.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/line_reader.h"
#include "base/text.h"
#include "game/geometry.h"
#include "notation/grid_line.h"
#include "notation/json.h"
#include "notation/notation.h"
#include "notation/plain.h"
#include "notation/spreadsheet.h"
#include "notation/table.h"

typedef struct {
    TextDialect dialect;
    char *text, *first_disc;
    Error *error;
    bool is_in_string; /* as in our own output. Only one level of that is read. */
} Reading;

static GridRow cells_of(const char *value) {
    char text[MAX_LINE_LENGTH + 1];
    json_copy(text, sizeof text, value);
    return grid_row_split(text, strlen(text), 0);
}

/* Whether an item of a list is more than one move or cell. */
static bool is_game(const char *item) {
    char word[16];
    if (!json_copy(word, sizeof word, item))
        return *item == '"' || *item == '\'' || text_holds_only(word, TEXT_DIGITS);
    size_t length = strlen(word);
    if (cell_length(word) == length || cells_of(item).width < 2 || strpbrk(word, ".!?"))
        return false;
    return !text_holds_only(word, TEXT_DIGITS) || length > 2;
}

typedef struct {
    int items, games;
} Census;

/* On a wide board a number of two digits is a move. */
static Census count_games(const char *list, Geometry geometry) {
    Census census = {0};
    for (const char *item = json_first(list); item; item = json_next(item), census.items++)
        census.games +=
            is_game(item) || (geometry.width <= WIDEST_PACKED_BOARD &&
                              strspn(item + (*item == '"' || *item == '\''), TEXT_DIGITS) == 2);
    return census;
}

static bool is_whole_board(const char *value, Geometry geometry) {
    GridRow cells = cells_of(value);
    return cells.strays == 0 && cells.width == geometry_cells(geometry);
}

static bool is_episode(const char *steps) {
    return json_is_list(steps) && json_member(json_first(json_first(steps)), "observation");
}

static bool holds_several(const char *list, Geometry geometry) {
    const char *first = json_is_list(list) ? json_first(list) : NULL, *second = json_next(first);
    if (json_is_object(first)) return true;
    if (!second || is_episode(list)) return false;
    if (json_is_list(first)) {
        GridRow top = cells_of(first);
        bool is_grid =
            top.strays == 0 && top.width >= MIN_SIDE && top.width == cells_of(second).width;
        return !is_grid || top.width == geometry_cells(geometry);
    }
    Census census = count_games(list, geometry);
    return census.games == census.items && !is_whole_board(list, geometry);
}

const char *json_position_first(const char *value, Geometry geometry) {
    static const char *const PLURALS[] = {"positions", "games", "openings", "boards", "data", NULL};
    if (json_member(value, "board")) return NULL;
    for (const char *const *name = PLURALS; *name; name++) {
        const char *list = json_member(value, *name);
        if (holds_several(list, geometry)) return json_first(list);
    }
    return holds_several(value, geometry) ? json_first(value) : NULL;
}

static bool parse_any(Game *game, const char *value, Reading reading);

static bool parse_value(Game *game, const char *value, bool is_member, const Reading *reading) {
    Error *error = reading->error;
    char copy[MAX_LINE_LENGTH + 1];
    if (!(is_member ? json_copy_member : json_copy)(copy, sizeof copy, value))
        return error_set(error, "the position is longer than %d bytes", MAX_LINE_LENGTH);
    if (*copy == '{' && *value != '{' && !reading->is_in_string)
        return json_check(copy, error) && parse_any(game, copy,
                                                    (Reading){reading->dialect, reading->text,
                                                              reading->first_disc, error, true});
    memcpy(reading->text, copy, strlen(copy) + 1);
    if (!spreadsheet_restore(copy, &reading->dialect, error) ||
        !plain_parse(game, copy, reading->dialect, reading->first_disc, error))
        return false;
    Census census = count_games(value, reading->dialect.geometry);
    return game->length == 0 || census.items < 2 || census.games == 0 ||
           error_set(error, "the list may be one game or several; write each as a string");
}

static bool take_number(const char *object, const char *name, int least, int most, int *number,
                        Error *error) {
    const char *member = json_member(object, name);
    double value = member ? strtod(member + (*member == '"'), NULL) : 0;
    bool fits = least <= value && value <= most;
    if (fits) *number = (int)value;
    return fits || value == 0 ||
           error_set(error, "%s must be from %d to %d, not %g", name, least, most, value);
}

/* A list of 42 cells could also be a board of 6x7, so what the object says of it counts. */
static bool take_configuration(const char *object, Reading *reading) {
    const char *named = json_member(object, "configuration");
    if (!named) named = json_member(object, "config");
    if (!named) named = object;
    Geometry board = reading->dialect.geometry;
    char size[16] = "";
    if (json_member(named, "size")) json_copy(size, sizeof size, json_member(named, "size"));
    if (strchr(size, 'x') && !geometry_parse_size(&board, size, "size", reading->error))
        return false;
    Error *error = reading->error;
    return take_number(named, "columns", MIN_SIDE, MAX_SIDE, &board.width, error) &&
           take_number(named, "width", MIN_SIDE, MAX_SIDE, &board.width, error) &&
           take_number(named, "rows", MIN_SIDE, MAX_SIDE, &board.height, error) &&
           take_number(named, "height", MIN_SIDE, MAX_SIDE, &board.height, error) &&
           take_number(named, "inarow", MIN_CONNECT, MAX_CONNECT, &board.connect, error) &&
           take_number(named, "connect", MIN_CONNECT, MAX_CONNECT, &board.connect, error) &&
           dialect_take_board(&reading->dialect, board, error);
}

/* An agent that fails or runs out of time leaves the board as it was. */
static bool play_towards(Game *game, const Board *next) {
    for (Move move = 0; move < next->geometry.width && next->ply == game->board.ply + 1; move++)
        if (next->heights[move] > game->board.heights[move] && board_can_play(&game->board, move))
            game_play(game, move);
    return memcmp(game->board.cells, next->cells, sizeof next->cells) == 0;
}

/* A step is a list of the agents, of which the first holds the board. */
static bool parse_episode(Game *game, const char *steps, const Reading *reading) {
    int number = 0;
    bool ok = true;
    for (const char *step = json_first(steps); ok && step; step = json_next(step), number++) {
        const char *cells = json_member(json_member(json_first(step), "observation"), "board");
        Game shown = {0};
        ok = cells ? parse_value(&shown, cells, true, reading)
                   : error_set(reading->error, "it has no board");
        if (ok && number == 0) game_init_from(game, &shown.board);
        ok = ok && (play_towards(game, &shown.board) ||
                    error_set(reading->error, "no move leads to its board"));
    }
    *reading->text = '\0';
    return ok || error_prefix(reading->error, "step %d", number - 1);
}

typedef struct {
    const char *owner, *board;
    int count;
} Found;

static bool names_board(const char *key) {
    char name[48];
    json_copy(name, sizeof name, key);
    const char *last_part = strrchr(name, '_');
    return strcasecmp(last_part ? last_part + 1 : name, "board") == 0;
}

/* Looks at every depth, as an observation may be wrapped in others. */
static void find_boards(const char *value, Found *found) {
    for (const char *item = json_first(value), *next; item; item = next) {
        next = json_next(item);
        if (json_is_object(value) && json_is_list(next) && names_board(item))
            *found = (Found){value, next, found->count + 1};
        find_boards(item, found);
    }
}

bool json_position_check_mark(const Board *board, const char *mark, Error *error) {
    int due = (int)board_side_to_move(board);
    return board->result != RESULT_NONE || strtod(mark, NULL) == due ||
           error_set(error, "the mark is %.10s, but after %d discs player %d is to move", mark,
                     board->ply, due);
}

static bool parse_observation(Game *game, const char *object, Found found, const Reading *reading) {
    bool ok = parse_value(game, found.board, true, reading);
    if (!json_copy(reading->text, MAX_LINE_LENGTH + 1, object)) *reading->text = '\0';
    const char *mark = json_member(found.owner, "mark");
    if (!ok || !mark) return ok;
    char text[16];
    json_copy(text, sizeof text, mark);
    return json_position_check_mark(&game->board, text, reading->error);
}

/* Beside a FEN, moves may lead to it or start from it. So the two must agree. */
static bool parse_record(Game *game, const char *object, const Reading *reading) {
    const char *const *name = POSITION_NAMES;
    while (*name && !json_member(object, *name)) name++;
    if (!*name)
        return error_set(reading->error,
                         "the object has no key such as moves, position, fen or board");
    Game other;
    const char *second = json_member(object, "fen");
    if (!second) second = json_member(object, "position");
    bool has_other = name == POSITION_NAMES && second && !isdigit((unsigned char)*second) &&
                     parse_value(&other, second, true, reading);
    return parse_value(game, json_member(object, *name), true, reading) &&
           (!has_other ||
            memcmp(other.board.cells, game->board.cells, sizeof other.board.cells) == 0 ||
            error_set(reading->error,
                      "the moves and the object's other position differ; keep one"));
}

static bool parse_any(Game *game, const char *value, Reading reading) {
    if (is_episode(value)) return parse_episode(game, value, &reading);
    if (!json_is_object(value)) return parse_value(game, value, false, &reading);
    if (!take_configuration(value, &reading)) return false;
    const char *steps = json_member(value, "steps");
    if (is_episode(steps)) return parse_episode(game, steps, &reading);

    Found found = {value, json_member(value, "board"), 1};
    bool is_text = found.board && *found.board == '"' && json_member(value, "mark");
    if (!json_is_list(found.board) && !is_text) {
        found.count = 0;
        find_boards(value, &found);
    }
    if (found.count > 1)
        return error_set(reading.error, "the object holds %d boards; keep one", found.count);
    return found.count ? parse_observation(game, value, found, &reading)
                       : parse_record(game, value, &reading);
}

bool json_position_parse(Game *game, const char *value, TextDialect dialect, char *text,
                         char *first_disc, Error *error) {
    *text = '\0';
    return parse_any(game, value, (Reading){dialect, text, first_disc, .error = error});
}
