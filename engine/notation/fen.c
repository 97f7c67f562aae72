#include "notation/fen.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

static const char LETTERS[] = {[PLAYER_FIRST] = 'r', [PLAYER_SECOND] = 'y'};

static Player player_of(char letter) {
    int lower = tolower((unsigned char)letter);
    return lower == 'r' ? PLAYER_FIRST : lower == 'y' ? PLAYER_SECOND : PLAYER_NONE;
}

/* Fills one row from the `length` characters at `text`. */
static bool read_row(Board *board, int row, const char *text, size_t length, Error *error) {
    int width = board->geometry.width;
    long column = 0;
    for (const char *end = text + length; text < end && column <= width;) {
        if (isdigit((unsigned char)*text)) {
            char *rest;
            long gap = strtol(text, &rest, 10);
            column += gap > width ? width + 1 : gap;
            text = rest;
        } else if (player_of(*text) == PLAYER_NONE && *text != '.') {
            return error_set(error, "row %d of the FEN holds something other than r, y and numbers",
                             row + 1);
        } else {
            if (column < width) board->cells[column][row] = player_of(*text);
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

static bool has_line(const Board *board, Player player) {
    for (int column = 0; column < board->geometry.width; column++)
        for (int row = 0; row < board->heights[column]; row++)
            if (board->cells[column][row] == player &&
                board_completes_line(board, player, column, row))
                return true;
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

static bool check_side_to_move(const Board *board, const char *text, Error *error) {
    text += strspn(text, TEXT_SPACES);
    Player named = player_of(*text), next = board_side_to_move(board);
    if (named == PLAYER_NONE || strcspn(text, TEXT_SPACES) != 1)
        return error_set(error, "the FEN needs the side to move, r or y, after its rows");
    if (named != next)
        return error_set(error, "wrong side to move: after %d discs it is %c", board->ply,
                         LETTERS[next]);
    text += 1 + strspn(text + 1, TEXT_SPACES TEXT_DIGITS);
    return !*text || error_set(error, "unexpected '%.40s' after the FEN", text);
}

bool fen_parse(Board *board, Geometry geometry, const char *text, Error *error) {
    board_init(board, geometry);
    text += strspn(text, TEXT_SPACES);
    for (int row = geometry.height - 1; row >= 0; row--) {
        size_t length = strcspn(text, "/" TEXT_SPACES);
        if ((text[length] == '/') != (row > 0))
            return error_set(error, "the FEN must have %d rows", geometry.height);
        if (!read_row(board, row, text, length, error)) return false;
        text += length + (row > 0);
    }
    return stack_discs(board, error) && check_side_to_move(board, text, error) &&
           find_result(board, error);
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
