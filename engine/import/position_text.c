#include "import/position_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/line_reader.h"
#include "game/geometry.h"
#include "game/swap.h"
#include "import/spreadsheet.h"
#include "notation/fen.h"
#include "notation/movetext.h"

static bool play_moves(Game *game, const Board *start, const char *text, bool zero_based,
                       Error *error) {
    game_init_from(game, start);
    if (movetext_parse(game, text, zero_based, error)) return true;
    game_init_from(game, start);
    return strchr(text, '0') && movetext_parse(game, text, true, &(Error){0}) &&
           error_advise(error, NEEDS_ZERO_BASED, "if columns count from 0, use --zero-based");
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
    bool is_ours = find_value(address, "moves=", moves) || !find_value(address, "pos=", moves);
    if (is_ours && !find_value(address, "moves=", value) && !find_value(address, "fen=", value))
        return error_set(error, "the address has no ?pos= with moves");
    Board start = {.geometry = dialect.geometry};
    int swap_after;
    return (!find_value(address, "size=", value) || !*value ||
            geometry_parse_size(&start.geometry, value, "size", error)) &&
           (!find_value(address, "connect=", value) || !*value ||
            geometry_parse_connect(&start.geometry, value, "connect", error)) &&
           dialect_take_board(&dialect, start.geometry, error) &&
           (!find_value(address, "fen=", value) ||
            fen_parse(&start, dialect.geometry, value, error)) &&
           play_moves(game, &start, moves, dialect.zero_based && !is_ours, error) &&
           (!find_value(address, "swap=", value) || !*value ||
            (swap_parse_rule(&swap_after, value, "swap", error) &&
             swap_adopt_rule(game, swap_after, error)));
}

/* An operation of EPD may quote one. */
static bool is_address(const char *text) {
    const char *query = strpbrk(text, "?#");
    if (!strstr(text, "://") && !(query && strchr(query, '='))) return false;
    size_t word = strcspn(text, TEXT_SPACES);
    return strcspn(text, "/") > word || strcspn(text, "?#:") < word;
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
    bool is_fen = strcspn(text, "/") < strcspn(text, TEXT_SPACES);
    return is_fen || after_word(text, "startpos") != text ? text : NULL;
}

static bool parse_setup(Game *game, const char *text, const TextDialect *dialect, Error *error) {
    Board start = {.geometry = dialect->geometry};
    const char *rest = after_word(text, "startpos");
    bool is_fen = rest == text;
    if (is_fen && !(rest = fen_parse_start(&start, dialect->geometry, text, error))) return false;
    const char *moves = after_word(rest, "moves");
    if (moves != rest || !*rest) return play_moves(game, &start, moves, dialect->zero_based, error);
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

/* In brackets, each word is one move. */
static bool play_list(Game *game, const Board *start, char *text, bool zero_based, Error *error) {
    char closer = *text == '[' ? ']' : ')', *last = text + strlen(text) - (*text != '\0');
    if ((*text != '[' && *text != '(') || *last != closer)
        return play_moves(game, start, text, zero_based, error);
    if (strpbrk(text + 1, "[({"))
        return error_set(error, "the list holds pairs, lists or objects; write the columns alone");
    *last = '\0';
    bool is_legal = play_moves(game, start, text + 1, zero_based, error);
    int words = 0;
    for (const char *next = text + 1; *(next += strspn(next, TEXT_SPACES ",;\"'")); words++)
        next += strcspn(next, TEXT_SPACES ",;\"'");
    *last = closer;
    if (!is_legal || words < 2 || game->length <= words) return is_legal;
    error_set(error, "the list may be one game or several");
    return error_advise(error, NEEDS_COLUMN, "if several, put it under a key that --column names");
}

/* For text that is no game: whether its fault is better told as that of a board. */
static bool looks_like_cells(const char *text, Geometry geometry) {
    GridRow all = grid_row_of(text, geometry.width);
    int cells = all.width - all.strays;
    if (all.is_framed || (cells == geometry_cells(geometry) && !all.strays)) return true;
    if (cells > all.numbers) return cells >= geometry.width && cells > 3 * all.strays;
    if (cells >= MIN_SIDE * MIN_SIDE && cells > 4 * all.strays &&
        strchr(text, ']') != strrchr(text, ']'))
        return true;
    /* No game has more moves in the columns 0, 1 and 2 than they have room for. */
    return cells > 3 * geometry.height && cells > 4 * all.strays && strpbrk(text, TEXT_SPACES ",");
}

static bool parse_moves_or_cells(Imported *position, char *text, const Board *start,
                                 const TextDialect *dialect, Error *error) {
    Imported cells;
    if (!play_list(&position->game, start, text, dialect->zero_based, error))
        return (spreadsheet_is_missing(text) &&
                error_set(error, "the position is missing: its cell holds '%s'", text)) ||
               (looks_like_cells(text, dialect->geometry) &&
                grid_parse(position, text, dialect, error));
    return position->game.length < geometry_cells(dialect->geometry) ||
           text_holds_only(text, TEXT_DIGITS) || !grid_parse(&cells, text, dialect, error) ||
           error_set(error, "the list is both a game and a board; write letters or a FEN");
}

bool position_text_parse(Imported *position, const char *text, const Board *start,
                         const TextDialect *dialect, Error *error) {
    char copy[MAX_LINE_LENGTH + 1];
    size_t length = strlen(text);
    if (length > MAX_LINE_LENGTH)
        return error_set(error, "the position is longer than %d bytes", MAX_LINE_LENGTH);
    char *own = unwrap(text_trim(memcpy(copy, text, length + 1)));
    position->form = GIVEN_AS_MOVES;
    position->first_disc = '\0';
    position->latter_started = false;
    if (!spreadsheet_restore(own, dialect->zero_based, error)) return false;
    bool is_plain = !strpbrk(own, "/?#sS") || spreadsheet_is_missing(own);
    const char *setup = is_plain || strchr(own, '\n') ? NULL : find_setup(own);
    bool has_address = !is_plain && is_address(own);
    if (!setup && !has_address)
        return parse_moves_or_cells(
            position, own, start ? start : &(Board){.geometry = dialect->geometry}, dialect, error);
    position->form = GIVEN_AS_FEN;
    return has_address ? parse_address(&position->game, own, *dialect, error)
                       : parse_setup(&position->game, setup, dialect, error);
}
