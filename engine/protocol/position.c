#include "protocol/position.h"

#include <string.h>

#include "base/program.h"
#include "base/text.h"
#include "game/geometry.h"
#include "notation/fen.h"
#include "notation/notation.h"
#include "protocol/reply.h"

bool position_require(const Session *session, Error *error) {
    return !session->no_position ||
           error_set(error, "there is no position, since %s", session->no_position);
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
static bool play_moves(Game *game, char *moves, Error *error) {
    for (char *rest; moves; moves = rest) {
        rest = cut_at_moves(moves);
        if (!moves_parse(game, moves, false, error)) return false;
    }
    return true;
}

bool position_set(Session *session, char *arguments, Error *error) {
    if (!geometry_check_area(session->geometry, error)) return false;
    char *moves = cut_at_moves(arguments);
    bool is_fen = text_starts_with_word(arguments, "fen");
    if (is_fen) text_take_word(&arguments);

    Board start;
    if (strcmp(text_trim(arguments), "startpos") == 0)
        board_init(&start, session->geometry);
    else if (!is_fen)
        return error_set(error, "expected 'position startpos' or 'position fen FEN', "
                                "then 'moves' and the moves");
    else if (!fen_parse(&start, session->geometry, arguments, error))
        return false;
    game_init_from(&session->game, &start);
    session->no_position = NULL;
    return play_moves(&session->game, moves, error);
}

bool position_play_moves(Session *session, char *arguments, Error *error) {
    return position_require(session, error) && play_moves(&session->game, arguments, error);
}

/* Without a position the game counts as over, so that a harness does not play on. */
bool position_query(Session *session, char *arguments, Error *error) {
    static const char *const RESULTS[] = {[RESULT_NONE] = "none",
                                          [RESULT_FIRST_WINS] = "p1win",
                                          [RESULT_SECOND_WINS] = "p2win",
                                          [RESULT_DRAW] = "draw"};
    const Board *board = &session->game.board;
    bool known = !session->no_position;
    if (strcmp(arguments, "p1turn") == 0)
        reply(session, "response %s",
              known && board_side_to_move(board) == PLAYER_FIRST ? "true" : "false");
    else if (strcmp(arguments, "gameover") == 0)
        reply(session, "response %s", known && board->result == RESULT_NONE ? "false" : "true");
    else if (strcmp(arguments, "result") == 0)
        reply(session, "response %s", RESULTS[known ? board->result : RESULT_NONE]);
    else
        return error_set(error, "query takes p1turn, gameover or result, not '%.40s'", arguments);
    return true;
}

bool position_draw(Session *session, char *arguments UNUSED, Error *error) {
    static const char DISCS[] = {[PLAYER_NONE] = '.', [PLAYER_FIRST] = 'r', [PLAYER_SECOND] = 'y'};
    if (!position_require(session, error)) return false;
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
