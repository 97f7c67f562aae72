#include "notation/pasted.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/line_reader.h"
#include "base/text.h"
#include "notation/fen.h"
#include "notation/movetext.h"
#include "notation/notation.h"

#define CELL_GAPS TEXT_SPACES ",[]"

/* Cuts the moves out of "...?pos=4453&...". Returns NULL if there is no such parameter. */
static char *moves_in_address(char *address) {
    for (char *next = strchr(address, '?'); next; next = strchr(next + 1, '&')) {
        if (strncasecmp(next + 1, "pos=", 4) != 0) continue;
        char *moves = next + strlen("?pos=");
        moves[strcspn(moves, "&#")] = '\0';
        return moves;
    }
    return NULL;
}

/* Cuts the list out of Kaggle's {"board": [...], "mark": 1}, or returns NULL. */
static char *board_in_observation(char *observation) {
    char *key = strstr(observation, "board"), *start = key ? strchr(key, '[') : NULL;
    char *end = start ? strchr(start, ']') : NULL;
    if (!end) return NULL;
    *end = '\0';
    return start + 1;
}

static char *without_brackets(char *text) {
    if (*text != '[' && *text != '(') return text;
    char *last = text + strlen(text) - 1;
    if (*last != (*text == '[' ? ']' : ')')) return text;
    *last = '\0';
    return text + 1;
}

/* The length of a list that holds nothing but 0, 1 and 2; otherwise 0. */
static int count_cells(const char *text) {
    int count = 0;
    for (; *(text += strspn(text, CELL_GAPS)); text++, count++)
        if (!strchr("012", text[0]) || !strchr(CELL_GAPS, text[1])) return 0;
    return count;
}

static bool parse_cells(Game *game, const char *text, Geometry geometry, Error *error) {
    int count = count_cells(text), first = 0, second = 0;
    if (count != geometry_cells(geometry))
        return error_set(error, "a Kaggle board of %dx%d is a list of %d cells, each 0, 1 or 2",
                         geometry.width, geometry.height, geometry_cells(geometry));
    Board board;
    board_init(&board, geometry);
    for (int cell = 0; cell < count; cell++) {
        text += strspn(text, CELL_GAPS);
        Player player = (Player)(*text++ - '0');
        board.cells[cell % geometry.width][geometry.height - 1 - cell / geometry.width] = player;
        first += player == PLAYER_FIRST;
        second += player == PLAYER_SECOND;
    }
    if (first != second && first != second + 1)
        return error_set(error, "impossible disc counts: %d of player 1 and %d of player 2", first,
                         second);
    if (!fen_settle(&board, error)) return false;
    game_init_from(game, &board);
    return true;
}

static bool parse_moves(Game *game, const char *text, PasteDialect dialect, Error *error) {
    game_init(game, dialect.geometry);
    if (movetext_parse(game, text, dialect.zero_based, error)) return true;
    Error ignored;
    game_init(game, dialect.geometry);
    if (dialect.zero_based_flag && strchr(text, '0') && movetext_parse(game, text, true, &ignored))
        error_set(error, "%s; if columns count from 0, use %s", error->text,
                  dialect.zero_based_flag);
    return false;
}

static bool parse_list(Game *game, const char *text, PasteDialect dialect, Error *error) {
    Geometry geometry = dialect.geometry;
    int cells = count_cells(text);
    bool is_game = parse_moves(game, text, dialect, error);
    /* No game has more moves in the columns 0, 1 and 2 than they have room for. */
    if (cells != geometry_cells(geometry) && cells <= 3 * geometry.height) return is_game;
    if (!is_game) return parse_cells(game, text, geometry, error);
    return !parse_cells(&(Game){0}, text, geometry, error) ||
           error_set(error, "the list is both a game and a Kaggle board; write letters or a FEN");
}

bool pasted_parse(Game *game, const char *pasted, PasteDialect dialect, Error *error) {
    char copy[MAX_LINE_LENGTH + 1];
    if (snprintf(copy, sizeof copy, "%s", pasted) > MAX_LINE_LENGTH)
        return error_set(error, "the text is longer than %d bytes", MAX_LINE_LENGTH);
    char *text = text_trim(copy), *part = moves_in_address(text);
    if (part) return parse_moves(game, part, dialect, error);
    if (strstr(text, "://")) return error_set(error, "the address has no ?pos= with moves");
    if (*text == '{' && (part = board_in_observation(text)))
        return parse_cells(game, part, dialect.geometry, error);

    const char *slash = strchr(text, '/');
    bool is_fen = slash && (slash == text || !movetext_is_result(slash - 1));
    if (is_fen || strcasecmp(text, "startpos") == 0)
        return position_parse(game, dialect.geometry, text, false, error);
    return parse_list(game, without_brackets(text), dialect, error);
}
