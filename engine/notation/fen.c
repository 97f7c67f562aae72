#include "notation/fen.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char LETTERS[] = {[PLAYER_FIRST] = 'r', [PLAYER_SECOND] = 'y'};

/* What the discs and the sides to move are called: for the first player, then for the second. */
typedef struct {
    char discs[2][3], sides[2][3];
} Alphabet;

static const Alphabet OURS = {{"rR", "yY"}, {"rR", "yY"}},
                      FAIRY_STOCKFISH = {{"P", "p"}, {"w", "b"}};

static Player player_of(const char letters[2][3], char letter) {
    if (!letter) return PLAYER_NONE;
    if (letter == letters[0][0] || letter == letters[0][1]) return PLAYER_FIRST;
    return letter == letters[1][0] || letter == letters[1][1] ? PLAYER_SECOND : PLAYER_NONE;
}

/* Fills one row from the `length` characters at `text`. */
static bool read_row(Board *board, int row, const Alphabet *alphabet, const char *text,
                     size_t length, Error *error) {
    int width = board->geometry.width;
    long column = 0;
    for (const char *end = text + length; text < end && column <= width;) {
        if (isdigit((unsigned char)*text)) {
            char *rest;
            long gap = strtol(text, &rest, 10);
            column += gap > width ? width + 1 : gap;
            text = rest;
        } else if (player_of(alphabet->discs, *text) == PLAYER_NONE && *text != '.') {
            return error_set(error,
                             "row %d of the FEN holds something other than %c, %c and numbers",
                             row + 1, *alphabet->discs[0], *alphabet->discs[1]);
        } else {
            if (column < width) board->cells[column][row] = player_of(alphabet->discs, *text);
            column++;
            text++;
        }
    }
    return column == width ||
           error_set(error, "row %d of the FEN is not %d cells wide", row + 1, width);
}

/* Derives the heights and the ply from the cells. */
static bool stack_discs(Board *board, Error *error) {
    int counts[3] = {0};
    for (int column = 0; column < board->geometry.width; column++)
        for (int row = 0; row < board->geometry.height; row++) {
            if (board->cells[column][row] == PLAYER_NONE) continue;
            if (board->heights[column]++ != row)
                return error_set(error, "floating disc in column %d, row %d", column + 1, row + 1);
            counts[board->cells[column][row]]++;
        }
    int first = counts[PLAYER_FIRST], second = counts[PLAYER_SECOND];
    board->ply = first + second;
    return first == second || first == second + 1 ||
           error_set(error, "impossible disc counts: %d r and %d y", first, second);
}

/* Every line crosses an Nth column or an Nth row, where N is its length. */
static bool has_line(const Board *board, Player player) {
    int connect = board->geometry.connect;
    for (int column = 0; column < board->geometry.width; column++) {
        int step = (column + 1) % connect == 0 ? 1 : connect;
        for (int row = step - 1; row < board->heights[column]; row += step)
            if (board->cells[column][row] == player &&
                board_completes_line(board, player, column, row))
                return true;
    }
    return false;
}

static bool find_result(Board *board, Error *error) {
    Player next = board_side_to_move(board), last = player_opponent(next);
    bool last_won = has_line(board, last);
    if (has_line(board, next))
        return last_won ? error_set(error, "two winners: both r and y have a line")
                        : error_set(error, "impossible disc counts: %c moved after %c had won",
                                    LETTERS[last], LETTERS[next]);
    if (last_won)
        board->result = result_of_win(last);
    else if (board->ply == geometry_cells(board->geometry))
        board->result = RESULT_DRAW;
    return true;
}

static bool check_side_to_move(const Board *board, const char sides[2][3], const char *text,
                               Error *error) {
    Player named = player_of(sides, *text);
    if (named == PLAYER_NONE || strcspn(text, TEXT_SPACES) != 1)
        return error_set(error, "the FEN needs the side to move, %c or %c, after its rows",
                         *sides[0], *sides[1]);
    return named == board_side_to_move(board) ||
           error_set(error, "wrong side to move: after %d discs it is %c", board->ply,
                     *sides[board->ply % 2]);
}

static const char *parse_rows(Board *board, const Alphabet *alphabet, const char *text,
                              Error *error) {
    for (int row = board->geometry.height - 1; row >= 0; row--) {
        size_t length = strcspn(text, "/[" TEXT_SPACES);
        if ((text[length] == '/') != (row > 0)) {
            error_set(error, "the FEN must have %d rows", board->geometry.height);
            return NULL;
        }
        if (!read_row(board, row, alphabet, text, length, error)) return NULL;
        text += length + (row > 0);
    }
    /* The discs in hand follow from the board. */
    if (*text == '[' && text[1 + strspn(text + 1, "Pp-")] == ']') text = strchr(text, ']') + 1;
    return text_skip_spaces(text);
}

const char *fen_parse_start(Board *board, Geometry geometry, const char *text, Error *error) {
    board_init(board, geometry);
    text = text_skip_spaces(text);
    bool has_pawns = strcspn(text, "Pp") < strcspn(text, TEXT_SPACES) || strstr(text, " w - -");
    const Alphabet *alphabet = has_pawns || strstr(text, " b - -") ? &FAIRY_STOCKFISH : &OURS;
    if (!(text = parse_rows(board, alphabet, text, error)) || !stack_discs(board, error) ||
        !check_side_to_move(board, alphabet->sides, text, error) || !find_result(board, error))
        return NULL;
    return text + 1 + strspn(text + 1, TEXT_SPACES TEXT_DIGITS "-");
}

/* Any name will do after chess's "- -". Without them it must be a standard one, so that a slip is
 * not passed over. */
static bool is_epd_operation(const char *fen, const char *text) {
    static const char *const NAMES[] = {"acd", "acn",  "acs",  "am", "bm", "c0", "ce",
                                        "dm",  "fmvn", "hmvc", "id", "pm", "pv", "sm"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++)
        if (text_starts_with_word(text, NAMES[i])) return true;
    bool is_name = isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1]);
    return is_name && !text_starts_with_word(text, "moves") && strstr(fen, " - - ") &&
           strchr(text, ' ');
}

bool fen_parse(Board *board, Geometry geometry, const char *text, Error *error) {
    const char *rest = fen_parse_start(board, geometry, text, error);
    if (!rest) return false;
    rest += strspn(rest, ";" TEXT_SPACES);
    return !*rest || is_epd_operation(text, rest) ||
           error_set(error, "unexpected '%.40s' after the FEN", rest);
}

bool fen_settle(Board *board, Error *error) {
    return stack_discs(board, error) && find_result(board, error);
}

void fen_format(const Board *board, char text[FEN_SIZE]) {
    for (int row = board->geometry.height - 1; row >= 0; row--) {
        for (int column = 0; column < board->geometry.width;) {
            int gap = 0;
            for (; column < board->geometry.width && !board->cells[column][row]; column++) gap++;
            if (gap)
                text += sprintf(text, "%d", gap);
            else
                *text++ = LETTERS[board->cells[column++][row]];
        }
        *text++ = row ? '/' : ' ';
    }
    *text++ = LETTERS[board_side_to_move(board)];
    *text = '\0';
}
