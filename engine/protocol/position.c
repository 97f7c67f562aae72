#include "protocol/position.h"

#include <ctype.h>
#include <string.h>

#include "base/program.h"
#include "base/text.h"
#include "game/geometry.h"
#include "notation/fen.h"
#include "notation/movetext.h"
#include "notation/notation.h"
#include "protocol/reply.h"

bool position_require(const Session *session, Error *error) {
    return !session->no_position ||
           error_set(error, "there is no position, since %s", session->no_position);
}

bool position_may_be_moves(const Session *session, const char *word) {
    if (!word[1] || swap_length(word) || strpbrk(word, TEXT_DIGITS "/,")) return true;
    while (isalpha((unsigned char)*word) && tolower(*word) - 'a' < session->geometry.width) word++;
    return !*word;
}

/* Ends `text` before its first word "moves". Returns what follows that word, or NULL. */
static char *cut_at_moves(char *text) {
    while (*text && !text_starts_with_word(text, "moves")) {
        text += strcspn(text, TEXT_SPACES);
        text += strspn(text, TEXT_SPACES);
    }
    if (!*text) return NULL;
    *text = '\0';
    return text + strlen("moves");
}

/* A harness pastes a line of its openings file after "position fen" and adds its own "moves". So
 * that word may come more than once, and the FEN may be "startpos". */
static bool play_moves(Session *session, char *moves, Error *error) {
    Game *game = &session->game;
    for (char *rest; moves; moves = rest) {
        rest = cut_at_moves(moves);
        if (!movetext_parse(game, moves, false, error)) return false;
    }
    /* Elsewhere a swap implies the rule. Here it would hide that a harness has not told us. */
    return game->swap_after == session->swap_after ||
           error_set(error, "there is no swap while the option SwapAfter is 0");
}

/* `text` is what stands between "position" and "moves". */
static bool parse_start(const Session *session, char *text, Board *start, Error *error) {
    const char *unknown = NULL;
    bool is_startpos = false, is_fen = false;
    while (*text && !is_fen) {
        const char *word = text_take_word(&text);
        if (strcmp(word, "startpos") == 0) {
            is_startpos = true;
        } else if (strcmp(word, "fen") == 0) {
            is_fen = true;
        } else if (position_may_be_moves(session, word)) {
            is_startpos = false;
            break;
        } else if (!unknown) {
            unknown = word;
        }
    }
    if (is_startpos == is_fen)
        return error_set(error, "expected 'position startpos' or 'position fen FEN', "
                                "then 'moves' and the moves");
    reply_unknown_word(session, "position", unknown);
    board_init(start, session->geometry);
    return is_startpos || strcmp(text_trim(text), "startpos") == 0 ||
           fen_parse(start, session->geometry, text, error);
}

bool position_set(Session *session, char *arguments, Error *error) {
    char *moves = cut_at_moves(arguments);
    Board start;
    if (!geometry_check_area(session->geometry, error) ||
        !parse_start(session, arguments, &start, error))
        return false;
    game_init_from(&session->game, &start);
    session->game.swap_after = session->swap_after;
    session->no_position = NULL;
    return play_moves(session, moves, error);
}

bool position_play_moves(Session *session, char *arguments, Error *error) {
    return play_moves(session, arguments, error);
}

/* Without a position the game counts as over, so that a harness does not play on. */
static const char *answer_query(const Session *session, const char *question) {
    static const char *const RESULTS[] = {[RESULT_NONE] = "none",
                                          [RESULT_FIRST_WINS] = "p1win",
                                          [RESULT_SECOND_WINS] = "p2win",
                                          [RESULT_DRAW] = "draw"};
    const Game *game = &session->game;
    Result result = swap_apply_to_result(game, game->board.result);
    bool known = !session->no_position;
    if (strcmp(question, "p1turn") == 0)
        return known && swap_seat_to_act(game) == PLAYER_FIRST ? "true" : "false";
    if (strcmp(question, "gameover") == 0) return known && result == RESULT_NONE ? "false" : "true";
    return strcmp(question, "result") == 0 ? RESULTS[known ? result : RESULT_NONE] : NULL;
}

bool position_query(Session *session, char *arguments, Error *error) {
    const char *answer = NULL, *unknown = NULL;
    while (*arguments) {
        const char *word = text_take_word(&arguments);
        if (!answer && (answer = answer_query(session, word))) continue;
        if (!unknown) unknown = word;
    }
    if (!answer)
        return error_set(error, "query takes p1turn, gameover or result, not '%.40s'",
                         unknown ? unknown : "");
    reply_unknown_word(session, "query", unknown);
    reply(session, "response %s", answer);
    return true;
}

bool position_draw(Session *session, char *arguments UNUSED, Error *error UNUSED) {
    static const char DISCS[] = {[PLAYER_NONE] = '.', [PLAYER_FIRST] = 'r', [PLAYER_SECOND] = 'y'};
    const Board *board = &session->game.board;
    int width = board->geometry.width;
    int cell_width = (int)strlen(column_name(width - 1, session->notation));

    for (int row = board->geometry.height - 1; row >= 0; row--) {
        Reply line = {0};
        for (int column = 0; column < width; column++)
            reply_append(&line, "%*c ", cell_width, DISCS[board->cells[column][row]]);
        reply_send(session, &line);
    }
    Reply names = {0};
    for (int column = 0; column < width; column++)
        reply_append(&names, "%*s ", cell_width, column_name(column, session->notation));
    reply_send(session, &names);

    char fen[FEN_SIZE];
    fen_format(board, fen);
    reply(session, "Fen: %s", fen);
    return true;
}
