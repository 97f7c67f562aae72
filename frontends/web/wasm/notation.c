/* The readers and writers of games, for scripts/game/notation.js. Each answer is a line of JSON on
 * stdout, whose fields that file describes. */
#include <stdio.h>
#include <stdlib.h>

#include "base/quote.h"
#include "game/geometry.h"
#include "game/swap.h"
#include "import/position_list.h"
#include "notation/fen.h"
#include "notation/movetext.h"
#include "notation/notation.h"
#include "notation/pgn.h"
#include "web/wasm/linkage.h"

enum { TAG_FIRST, TAG_OPENING };
static const char *const TAGS[] = {"FirstDisc", "OpeningPlies", NULL};

static void print_text(const char *key, const char *text) {
    printf("\"%s\": ", key);
    quote_json(stdout, text);
    putchar(',');
}

/* Leaves the object open for end_answer(). */
static void start_answer(const Game *game, const Error *error) {
    putchar('{');
    if (!game) {
        print_text("cause", error->text);
        print_text("needs", dialect_need_name(error->code));
        return;
    }
    char fen[FEN_SIZE] = "", moves[MOVES_TEXT_SIZE];
    Geometry geometry = game->board.geometry;
    if (game->start.ply > 0) fen_format(&game->start, fen);
    moves_format(game, NOTATION_LETTERS, "", moves);
    print_text("start", fen);
    print_text("letters", moves);
    printf("\"width\": %d, \"height\": %d, \"connect\": %d,", geometry.width, geometry.height,
           geometry.connect);
    printf("\"swapAfter\": %d,", game->swap_after);
}

static void end_answer(long long line) {
    printf("\"line\": %lld}\n", line);
    fflush(stdout);
}

/* What the next two functions work on. */
static Game current;

/* `start` is a FEN or empty. */
void EXPORT(set_game)(const char *size, const char *connect, const char *swap_after,
                      const char *start, const char *moves) {
    Geometry geometry = STANDARD_GEOMETRY;
    Error error;
    bool is_good = geometry_parse_size(&geometry, size, "size", &error) &&
                   geometry_parse_connect(&geometry, connect, "connect", &error) &&
                   position_parse(&current, geometry, start, false, &error) &&
                   swap_parse_rule(&current.swap_after, swap_after, "swap", &error) &&
                   movetext_parse(&current, moves, false, &error);
    start_answer(is_good ? &current : NULL, &error);
    end_answer(0);
}

/* What the source says besides the moves. */
static void print_source(const PositionList *list) {
    const char(*tags)[PGN_VALUE_SIZE] = list->pgn.values;
    print_text("firstDisc",
               list->is_pgn ? tags[TAG_FIRST] : (char[]){list->position.first_disc, '\0'});
    if (list->is_pgn) printf("\"opening\": %ld,", strtol(tags[TAG_OPENING], NULL, 10));
}

/* Answers for the first `most` positions. */
void EXPORT(read_games)(const char *text, size_t length, bool zero_based, char first_disc,
                        int most) {
    static PositionList list;
    position_list_init_text(&list, text, length, NULL,
                            (TextDialect){.geometry = current.board.geometry,

                                          .any_board = true,
                                          .zero_based = zero_based,
                                          .first_disc = first_disc,
                                          .wanted_tags = TAGS});
    Game game;
    Error error;
    ReadStatus status;
    while (most-- > 0 && (status = position_list_next(&list, &game, &error)) != READ_END) {
        start_answer(status == READ_OK ? &game : NULL, &error);
        if (status == READ_OK) print_source(&list);
        /* A game without a result ends at the next one's tag, which has been read by then. */
        size_t unread = list.reader.unread ? strlen(list.reader.line) + 1 : 0;
        printf("\"end\": %lld,", list.reader.bytes - (long long)unread);
        end_answer(list.line);
    }
    position_list_destroy(&list);
}

void EXPORT(write_pgn)(const char *date, const char *first, const char *second,
                       const char *first_disc, const char *opening) {
    const PgnTag tags[] = {{TAGS[TAG_FIRST], first_disc},
                           {TAGS[TAG_OPENING], *opening ? opening : NULL},
                           {NULL, NULL}};
    pgn_write(stdout, &(PgnGame){.event = "Fourfold game",
                                 .date = date,
                                 .white = first,
                                 .black = second,
                                 .result = swap_apply_to_result(&current, current.board.result),
                                 .termination = current.board.result ? "normal" : "unterminated",
                                 .more_tags = tags,
                                 .game = &current,
                                 .always_names_board = true});
    fflush(stdout);
}
