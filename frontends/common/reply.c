#include "common/reply.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "game/score.h"
#include "notation/drops.h"
#include "notation/notation.h"

static bool is(const char *word, const char *expected) { return strcmp(word, expected) == 0; }

static bool next_number(char **rest, long long least, long long most, long long *number) {
    Error ignored;
    return text_to_integer(text_take_word(rest), "", least, most, number, &ignored);
}

static void read_mate(Info *info, int distance, Dialect dialect, const Board *board) {
    int plies = distance < 0 ? -distance : distance;
    if (dialect == DIALECT_UCI) plies = 2 * plies - (distance > 0);
    /* A mate that the board has no room for proves nothing. */
    if (board->ply + plies > geometry_cells(board->geometry)) return;
    if (plies == 0 && board->result == RESULT_NONE) return;
    info->kind = SCORE_EXACT;
    info->value = (distance > 0 ? 1 : -1) * score_of_win_at(board->geometry, board->ply + plies);
}

static void read_score(Info *info, char **rest, Dialect dialect, const Board *board) {
    const char *unit = text_take_word(rest);
    long long number;
    if (is(unit, "mate") && next_number(rest, -MAX_CELLS, MAX_CELLS, &number)) {
        read_mate(info, (int)number, dialect, board);
    } else if (is(unit, "cp") && next_number(rest, -INT_MAX, INT_MAX, &number)) {
        info->kind = SCORE_ESTIMATE;
        info->value = (int)number;
    }
}

/* Only certainty of one outcome makes a proof of a centipawn score. */
static void read_wdl(Info *info, char **rest) {
    for (int outcome = 1; outcome >= -1; outcome--) {
        long long permille;
        if (!next_number(rest, 0, 1000, &permille)) return;
        if (permille < 1000 || info->kind != SCORE_ESTIMATE) continue;
        info->kind = outcome ? SCORE_DECIDED : SCORE_EXACT;
        info->value = outcome;
    }
}

bool reply_read_move(const Board *board, const char *word, Move *move, Error *error) {
    if (!*word || is(word, "0000") || is(word, "(none)"))
        return error_set(error, "that is no move, but the game is not over");
    if (strchr(word, '@')) return drop_parse(board, word, move, error);
    return move_parse_legal(board, word, false, move, error);
}

/* Returns the word after the variation. */
static char *read_pv(Info *info, char **rest, Board board) {
    for (info->pv_length = 0;;) {
        char *word = text_take_word(rest);
        Move move = NO_MOVE;
        if (!reply_read_move(&board, word, &move, &(Error){0})) return word;
        board_play(&board, move);
        info->pv[info->pv_length++] = move;
    }
}

static void read_info(Info *info, char *word, char *rest, Dialect dialect, const Board *board) {
    *info = (Info){.multipv = 1};
    while (*word && !is(word, "string")) {
        long long number;
        if (is(word, "pv")) {
            word = read_pv(info, &rest, *board);
            continue;
        }
        if (is(word, "score"))
            read_score(info, &rest, dialect, board);
        else if (is(word, "wdl"))
            read_wdl(info, &rest);
        else if (is(word, "lowerbound") || is(word, "upperbound"))
            info->kind = SCORE_NONE;
        else if (is(word, "multipv") && next_number(&rest, 1, INT_MAX, &number))
            info->multipv = (int)number;
        word = text_take_word(&rest);
    }
}

void reply_parse(Reply *reply, char *line, Dialect dialect, const Board *board) {
    const char *first = text_take_word(&line);
    char *second = text_take_word(&line);
    *reply = (Reply){.kind = REPLY_OTHER, .text = ""};
    if (is(first, dialect == DIALECT_UCI ? "uciok" : "ugiok")) {
        reply->kind = REPLY_HANDSHAKE;
    } else if (is(first, "readyok")) {
        reply->kind = REPLY_READY;
    } else if (is(first, "id") && is(second, "name")) {
        reply->kind = REPLY_NAME;
        reply->text = text_trim(line);
    } else if (is(first, "option") && is(second, "name")) {
        char *type = strstr(line, " type ");
        if (type) *type = '\0';
        reply->kind = REPLY_OPTION;
        reply->text = text_trim(line);
    } else if (is(first, "info") && is(second, "string")) {
        if (!is(text_take_word(&line), "error:")) return;
        reply->kind = REPLY_ERROR;
        reply->text = text_trim(line);
    } else if (board && is(first, "info")) {
        reply->kind = REPLY_INFO;
        read_info(&reply->info, second, line, dialect, board);
    } else if (board && is(first, "bestmove")) {
        reply->kind = REPLY_BESTMOVE;
        reply->text = second;
    }
}
