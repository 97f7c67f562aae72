/* The readers and writers of engine/notation, for scripts/notation.js. Answers go to stdout: a game
 * as "game WIDTH HEIGHT CONNECT FEN SIDE LETTERS", and a failure as "error CAUSE". */
#include <stdio.h>

#include "game/geometry.h"
#include "notation/fen.h"
#include "notation/notation.h"
#include "notation/pgn.h"
#include "notation/position_list.h"
#include "web/wasm/linkage.h"

static void answer(const Game *game, const Error *error) {
    if (game) {
        char fen[FEN_SIZE], moves[MOVES_TEXT_SIZE];
        Geometry geometry = game->board.geometry;
        fen_format(&game->start, fen);
        moves_format(game, NOTATION_LETTERS, "", moves);
        printf("game %d %d %d %s %s\n", geometry.width, geometry.height, geometry.connect, fen,
               moves);
    } else {
        printf("error %s\n", error->text);
    }
    fflush(stdout);
}

/* What the next two functions work on. */
static Game current;

/* `start` is a FEN or empty. */
void EXPORT(set_game)(const char *size, const char *connect, const char *start, const char *moves) {
    Geometry geometry = STANDARD_GEOMETRY;
    Error error;
    bool is_good = geometry_parse_size(&geometry, size, "size", &error) &&
                   geometry_parse_connect(&geometry, connect, "connect", &error) &&
                   position_parse(&current, geometry, start, false, &error) &&
                   moves_parse(&current, moves, false, &error);
    answer(is_good ? &current : NULL, &error);
}

/* Answers for the first `most` positions. A cause starts with ":LINE". */
void EXPORT(read_games)(const char *text, size_t length, bool zero_based, char first_disc,
                        int most) {
    static PositionList list;
    position_list_init_text(&list, text, length, "",
                            (TextDialect){.geometry = current.board.geometry,
                                          .any_board = true,
                                          .zero_based = zero_based,
                                          .zero_based_flag = "the box 'Numbers start at 0'",
                                          .first_disc = first_disc});
    Game game;
    Error error;
    ReadStatus status;
    while (most-- > 0 && (status = position_list_next(&list, &game, &error)) != READ_END)
        answer(status == READ_OK ? &game : NULL, &error);
    position_list_destroy(&list);
}

void EXPORT(write_pgn)(const char *date, const char *first, const char *second) {
    pgn_write(stdout, &(PgnGame){.event = "Fourfold game",
                                 .date = date,
                                 .white = first,
                                 .black = second,
                                 .result = current.board.result,
                                 .termination = current.board.result ? "normal" : "unterminated",
                                 .game = &current,
                                 .always_names_board = true});
    fflush(stdout);
}
