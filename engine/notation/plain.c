#include "notation/plain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/fen.h"
#include "notation/grid.h"
#include "notation/grid_line.h"
#include "notation/movetext.h"

static bool play_moves(Game *game, const Board *start, const char *text, const TextDialect *dialect,
                       Error *error) {
    game_init_from(game, start);
    if (movetext_parse(game, text, dialect->zero_based, error)) return true;
    game_init_from(game, start);
    if (dialect->zero_based_flag && strchr(text, '0') &&
        movetext_parse(game, text, true, &(Error){0}))
        error_set(error, "%s; if columns count from 0, use %s", error->text,
                  dialect->zero_based_flag);
    return false;
}

static bool parse_moves(Game *game, const char *text, const TextDialect *dialect, Error *error) {
    return play_moves(game, &(Board){.geometry = dialect->geometry}, text, dialect, error);
}

enum { VALUE_SIZE = 4 * MAX_CELLS };

/* Copies the value of "KEY=" in the address's query or fragment, with its escapes undone. */
static bool find_value(const char *address, const char *key, char value[VALUE_SIZE]) {
    const char *next = strpbrk(address, "?#");
    while (next && strncasecmp(next + 1, key, strlen(key)) != 0) next = strpbrk(next + 1, "&#");
    if (!next) return false;
    char *to = value;
    for (next += 1 + strlen(key); *next && !strchr("&#", *next) && to < value + VALUE_SIZE - 1;
         next++) {
        int code = *next == '+' ? ' ' : *next;
        if (*next == '%' && isxdigit((unsigned char)next[1]) && isxdigit((unsigned char)next[2])) {
            code = (int)strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
            next += 2;
        }
        *to++ = code ? (char)code : '?';
    }
    *to = '\0';
    return true;
}

/* A web solver's "?pos=4453", or our own board's "#moves=4453&size=7x6&connect=4". */
static bool parse_address(Game *game, const char *address, TextDialect dialect, Error *error) {
    char moves[VALUE_SIZE] = "", value[VALUE_SIZE];
    if (find_value(address, "pos=", moves)) return parse_moves(game, moves, &dialect, error);
    bool has_fen = find_value(address, "fen=", value);
    if (!find_value(address, "moves=", moves) && !has_fen)
        return error_set(error, "the address has no ?pos= with moves");
    Board start = {.geometry = dialect.geometry};
    if ((find_value(address, "size=", value) &&
         !geometry_parse_size(&start.geometry, value, "size", error)) ||
        (find_value(address, "connect=", value) &&
         !geometry_parse_connect(&start.geometry, value, "connect", error)) ||
        !dialect_take_board(&dialect, start.geometry, error) ||
        (find_value(address, "fen=", value) && !fen_parse(&start, dialect.geometry, value, error)))
        return false;
    dialect.zero_based = false;
    return play_moves(game, &start, moves, &dialect, error);
}

static const char *after_word(const char *text, const char *word) {
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && strchr(TEXT_SPACES, text[length])
               ? text_skip_spaces(text + length)
               : text;
}

/* As the protocol writes it, with or without its first words: "position fen FEN moves 4 5". */
static const char *find_setup(const char *text) {
    text = after_word(after_word(after_word(text, "position"), "fen"), "fen:");
    const char *slash = strchr(text, '/');
    bool is_fen = slash && (slash == text || !movetext_is_result(slash - 1));
    return is_fen || after_word(text, "startpos") != text ? text : NULL;
}

static bool parse_setup(Game *game, const char *text, const TextDialect *dialect, Error *error) {
    Board start = {.geometry = dialect->geometry};
    const char *rest = after_word(text, "startpos");
    bool is_fen = rest == text;
    if (is_fen && !(rest = fen_parse_start(&start, dialect->geometry, text, error))) return false;
    const char *moves = after_word(rest, "moves");
    if (moves != rest || !*rest) return play_moves(game, &start, moves, dialect, error);
    if (!is_fen) return error_set(error, "unexpected '%.40s' after startpos", rest);
    game_init_from(game, &start);
    return fen_parse(&start, dialect->geometry, text, error);
}

/* Takes the list out of numpy's "array([...], dtype=int8)", and text out of Markdown's `...`. */
static char *unwrap(char *text) {
    char *open = text + strspn(text, "abcdefghijklmnopqrstuvwxyz."), *close = strrchr(text, ']');
    if (open > text && strncmp(open, "([", 2) == 0 && close) {
        close[1] = '\0';
        return open + 1;
    }
    size_t ticks = strspn(text, "`"), length = strlen(text);
    if (ticks == 0 || 2 * ticks >= length || strspn(text + length - ticks, "`") != ticks)
        return text;
    text[length - ticks] = '\0';
    return text_trim(text + ticks);
}

static bool parse_list_of_moves(Game *game, char *text, const TextDialect *dialect, Error *error) {
    char closer = *text == '[' ? ']' : ')', *last = text + strlen(text) - (*text != '\0');
    if ((*text != '[' && *text != '(') || *last != closer)
        return parse_moves(game, text, dialect, error);
    *last = '\0';
    bool ok = parse_moves(game, text + 1, dialect, error);
    *last = closer;
    return ok;
}

/* For text that is no game: whether its fault is better told as that of a board. */
static bool looks_like_grid(const char *text, Geometry geometry) {
    GridRow all = grid_row_split(text, strlen(text), geometry.width);
    int cells = all.width - all.strays;
    if (all.is_framed || (cells == geometry_cells(geometry) && !all.strays)) return true;
    if (cells > all.numbers) return cells >= geometry.width && cells > all.strays;
    if (cells >= MIN_SIDE * MIN_SIDE && !all.strays && strchr(text, ']') != strrchr(text, ']'))
        return true;
    /* No game has more moves in the columns 0, 1 and 2 than they have room for. */
    return cells > 3 * geometry.height && cells > 4 * all.strays && strpbrk(text, TEXT_SPACES ",");
}

static bool parse_moves_or_grid(Game *game, char *text, const TextDialect *dialect,
                                char *first_disc, Error *error) {
    Board board;
    if (parse_list_of_moves(game, text, dialect, error))
        return game->length < geometry_cells(dialect->geometry) ||
               text_holds_only(text, TEXT_DIGITS) ||
               !grid_parse(&board, text, dialect, first_disc, error) ||
               error_set(error,
                         "the list is both a game and a Kaggle board; write letters or a FEN");
    bool is_read = grid_is_data_set(text)
                       ? grid_parse_data_set(&board, text, dialect->geometry, error)
                       : looks_like_grid(text, dialect->geometry) &&
                             grid_parse(&board, text, dialect, first_disc, error);
    if (is_read) game_init_from(game, &board);
    return is_read;
}

/* An operation of EPD may quote one. */
static bool is_address(const char *text) {
    const char *query = strpbrk(text, "?#");
    if (!strstr(text, "://") && !(query && strchr(query, '='))) return false;
    size_t word = strcspn(text, TEXT_SPACES);
    return strcspn(text, "/") > word || strcspn(text, "?#:") < word;
}

bool plain_parse(Game *game, char *text, TextDialect dialect, char *first_disc, Error *error) {
    text = unwrap(text_trim(text));
    const char *setup;
    if (is_address(text)) return parse_address(game, text, dialect, error);
    if (!strchr(text, '\n') && (setup = find_setup(text)))
        return parse_setup(game, setup, &dialect, error);
    return parse_moves_or_grid(game, text, &dialect, first_disc, error);
}
