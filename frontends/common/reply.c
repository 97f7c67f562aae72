#include "common/reply.h"

#include <limits.h>
#include <stdlib.h>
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

static void read_mate(Score *score, int distance, Dialect dialect, const Board *board) {
    int plies = distance < 0 ? -distance : distance;
    if (dialect == DIALECT_UCI) plies = 2 * plies - (distance > 0);
    /* A mate that the board has no room for proves nothing. */
    if (board->ply + plies > geometry_cells(board->geometry)) return;
    if (plies == 0 && board->result == RESULT_NONE) return;
    score->kind = SCORE_EXACT;
    score->value = (distance > 0 ? 1 : -1) * score_of_win_at(board->geometry, board->ply + plies);
}

static void read_score(Score *score, char **rest, Dialect dialect, const Board *board) {
    const char *unit = text_take_word(rest);
    long long number;
    if (is(unit, "mate") && next_number(rest, -MAX_CELLS, MAX_CELLS, &number)) {
        read_mate(score, (int)number, dialect, board);
    } else if (is(unit, "cp") && next_number(rest, -INT_MAX, INT_MAX, &number)) {
        score->kind = SCORE_ESTIMATE;
        score->value = (int)number;
    }
}

/* Only certainty of one outcome makes a proof of a centipawn score. */
static void read_wdl(Score *score, char **rest) {
    for (int outcome = 1; outcome >= -1; outcome--) {
        long long permille;
        if (!next_number(rest, 0, 1000, &permille)) return;
        if (permille < 1000 || score->kind != SCORE_ESTIMATE) continue;
        score->kind = outcome ? SCORE_DECIDED : SCORE_EXACT;
        score->value = outcome;
    }
}

bool reply_read_move(const Board *board, const char *word, Move *move, Error *error) {
    if (!*word || is(word, "0000") || is(word, "(none)"))
        return error_set(error, "that is no move, but the game is not over");
    if (strchr(word, '@')) return drop_parse(board, word, move, error);
    return move_parse_legal(board, word, false, move, error);
}

bool reply_read_verdict(Judgement *verdict, char *text, Dialect dialect, const Board *board) {
    int grade = text_index(GRADE_NAMES, text_take_word(&text));
    *verdict =
        (Judgement){.grade = grade < 0 ? GRADE_UNPROVEN : (Grade)grade, .best_move = NO_MOVE};
    Score *score = &verdict->best;
    for (const char *word; *(word = text_take_word(&text));) {
        int oversight = text_index(OVERSIGHT_NAMES, word);
        if (oversight >= 0) {
            verdict->oversights |= 1U << oversight;
        } else if (is(word, "best")) {
            if (!reply_read_move(board, text_take_word(&text), &verdict->best_move, &(Error){0}))
                return false;
        } else if (is(word, "before") || is(word, "after")) {
            score = is(word, "before") ? &verdict->best : &verdict->played;
            read_score(score, &text, dialect, board);
        } else if (is(word, "weight")) {
            verdict->weight = (int)strtol(text_take_word(&text), NULL, 10);
        } else if (is(word, "wdl")) {
            read_wdl(score, &text);
        }
    }
    return verdict->best_move != NO_MOVE;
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
            read_score(&info->score, &rest, dialect, board);
        else if (is(word, "wdl"))
            read_wdl(&info->score, &rest);
        else if (is(word, "lowerbound") || is(word, "upperbound"))
            info->score.kind = SCORE_NONE;
        else if (is(word, "depth") && next_number(&rest, 0, INT_MAX, &number))
            info->depth = (int)number;
        else if (is(word, "multipv") && next_number(&rest, 1, INT_MAX, &number))
            info->multipv = (int)number;
        word = text_take_word(&rest);
    }
}

/* UCI has both sides skip unknown words, so a reply may follow whatever an engine left on the line.
 * Replies that we ignore are listed too, lest their text be taken for another. */
static const char *take_reply_word(char **line) {
    static const char *const REPLIES[] = {"id",   "option",   "uciok",    "ugiok",  "readyok",
                                          "info", "bestmove", "response", "reason", ""};
    for (;;) {
        const char *word = text_take_word(line);
        for (size_t i = 0; i < sizeof REPLIES / sizeof *REPLIES; i++)
            if (is(word, REPLIES[i])) return word;
    }
}

void reply_parse(EngineReply *reply, char *line, Dialect dialect, const Board *board) {
    const char *first = take_reply_word(&line);
    char *second = text_take_word(&line);
    *reply = (EngineReply){.kind = REPLY_OTHER, .text = ""};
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
