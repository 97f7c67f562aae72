#include "notation/movetext.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "notation/notation.h"

#define SEPARATORS TEXT_SPACES ",;\"'"

size_t movetext_number_length(const char *text) {
    size_t digits = 0;
    while (isdigit((unsigned char)text[digits])) digits++;
    size_t marks = text[digits] == '.' ? strspn(text + digits, ".") : text[digits] == ')';
    return digits && marks ? digits + marks : 0;
}

bool movetext_is_result(const char *text) {
    if (*text != '*' && (!*text || (text[1] != '-' && text[1] != '/'))) return false;
    return text_starts_with_word(text, "1-0") || text_starts_with_word(text, "0-1") ||
           text_starts_with_word(text, "1/2-1/2") || text_starts_with_word(text, "*");
}

static bool is_last_word(const char *text) {
    text += strcspn(text, TEXT_SPACES);
    return !text[strspn(text, TEXT_SPACES)];
}

/* A swap should count as a move, but need not. After a FEN the count may start again. */
static bool check_number(const Game *game, const char *text, Error *error) {
    int due = (game->board.ply + game->is_swapped) / 2 + 1;
    long number = strtol(text, NULL, 10);
    if (number == due || number == due - game->start.ply / 2 || number == game->board.ply / 2 + 1)
        return true;
    return error_set(error, "move %d: it belongs to move number %d, not '%.*s'", game->length + 1,
                     due, (int)strspn(text, TEXT_DIGITS), text);
}

static bool play_cell(Game *game, const char **text, Error *error) {
    Move move = NO_MOVE;
    if (!cell_parse(&game->board, *text, &move, error))
        return error_prefix(error, "move %d", game->length + 1);
    *text += cell_length(*text);
    game_play(game, move);
    return true;
}

/* The length of the "!" or "?" marks that end a word at `text`. */
static size_t marks_length(const char *text) {
    if (*text != '!' && *text != '?') return 0;
    size_t length = strspn(text, "!?");
    return strchr(SEPARATORS, text[length]) ? length : 0;
}

/* "resign" and "NaN" are no columns with a slip in them, as "ddzc" is. */
static bool is_other_word(const char *word, bool is_alone, int width) {
    int strays = 0;
    for (const char *next = word; *next; next++) {
        if (!isalpha((unsigned char)*next)) return false;
        strays += tolower((unsigned char)*next) - 'a' >= width;
    }
    return word[1] && strays > is_alone;
}

/* Plays the rest of the word, up to any cell or marks. */
static bool play_columns(Game *game, const char **text, bool zero_based, Error *error) {
    char columns[2 * MAX_CELLS]; /* longer than any game */
    size_t length = 0;
    int before = game->length;
    do {
        size_t taken = swap_length(*text) ? swap_length(*text) : 1; /* "swap5" ends in no cell */
        memcpy(columns + length, *text, taken);
        length += taken;
        *text += taken;
    } while (length < sizeof columns - sizeof SWAP_TEXT &&
             (isdigit((unsigned char)**text) ||
              (!strchr(SEPARATORS, **text) && !cell_length(*text) && !marks_length(*text))));
    columns[length] = '\0';
    if (moves_parse(game, columns, zero_based, error)) return true;
    return !swap_length(columns) &&
           is_other_word(columns, before == 0, game->board.geometry.width) &&
           error_set(error, "move %d: '%.40s' is not a move", before + 1, columns);
}

/* Among cells, a move number needs no period. */
static size_t bare_number_length(const char *text) {
    size_t digits = strspn(text, TEXT_DIGITS);
    return digits <= 2 && cell_length(text_skip_spaces(text + digits)) ? digits : 0;
}

bool movetext_play(Game *game, const char **text, bool zero_based, Error *error) {
    bool numbered = false; /* only then may moves have marks: "bad!" is no game */
    bool has_columns = false;
    while (*(*text += strspn(*text, SEPARATORS))) {
        if (game->length > 0 && movetext_is_result(*text) && is_last_word(*text)) break;
        size_t number = movetext_number_length(*text);
        if (!number && !has_columns) number = bare_number_length(*text);
        if (number) {
            if (!check_number(game, *text, error)) return false;
            *text += number;
            numbered = true;
            continue;
        }
        bool is_cell = cell_length(*text), is_swap = swap_length(*text);
        if (!(is_cell ? play_cell(game, text, error) : play_columns(game, text, zero_based, error)))
            return false;
        has_columns |= !is_cell && !is_swap;
        if (numbered) *text += marks_length(*text);
    }
    return true;
}
