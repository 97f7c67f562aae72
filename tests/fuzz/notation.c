/* The input as one pasted position, and as a list in any of the forms, from a file or memory. */
#include "notation/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz.h"
#include "import/position_list.h"

static void check_game(const Game *game) {
    assert_sound(game);
    for (Notation notation = NOTATION_DIGITS; notation <= NOTATION_LETTERS; notation++) {
        char moves[MOVES_TEXT_SIZE];
        moves_format(game, notation, notation == NOTATION_DIGITS ? " " : "", moves);
        Game again;
        game_init_from(&again, &game->start);
        bool is_read = moves_parse(&again, moves, false, &(Error){0});
        assert(is_read);
        assert_same_game(game, &again);
    }
}

static void read_pasted(const char *text, TextDialect dialect) {
    Imported position;
    Error error = {0};
    if (position_from_argument(&position, text, dialect, &error))
        check_game(&position.game);
    else
        assert_cause(error.text);
}

/* What `solve` prints for the position, with a score, is that position again, or is refused. */
static void check_echo(PositionList *list, const Board *board) {
    static char line[MAX_LINE_LENGTH];
    static PositionList printed;
    position_list_make_room_for_score(list);
    bool is_column = strlen(list->text) <= 2 && text_holds_only(list->text, TEXT_DIGITS);
    /* A comment follows, as a score on a lone line is refused if it could be a move. */
    snprintf(line, sizeof line, "%s %s2\n#", list->text, is_column ? "+" : "");
    TextDialect dialect = {board->geometry, .zero_based = list->dialect.zero_based,
                           .first_disc = list->dialect.first_disc};
    position_list_init_text(&printed, line, strlen(line), NULL, dialect);
    Game again;
    if (position_list_only(&printed, &again, &(Error){0}))
        assert(memcmp(board, &again.board, sizeof *board) == 0);
}

static void read_list(PositionList *list, size_t size) {
    Game game;
    Error error = {0};
    size_t count = 0;
    for (ReadStatus status; (status = position_list_next(list, &game, &error)) != READ_END;) {
        count++;
        assert(count <= size);
        assert_printable(list->text);
        if (status == READ_OK)
            check_game(&game);
        else
            assert_cause(error.text);
        if (status == READ_OK && *list->text && strlen(list->text) < MAX_LINE_LENGTH / 2)
            check_echo(list, &game.board);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static PositionList list;
    char *text = fuzz_text(data, size);
    /* The size picks the flags, so that a seed is a plain list. */
    TextDialect dialect = {.geometry = FUZZ_BOARDS[size % 11 < FUZZ_BOARD_COUNT ? size % 11 : 0],
                           .any_board = size % 7 < 3,
                           .zero_based = size % 5 == 0,
                           .blank_is_startpos = size % 2,
                           .input = size % 17 <= INPUT_GRID ? size % 17 : INPUT_AUTO,
                           .column = size % 19 ? NULL : "moves",
                           .first_disc = "\0OX"[size % 3]};
    read_pasted(text, dialect);
    MemoryFile file = memory_file_open(data, size);
    if (size % 13 < 6)
        position_list_init_text(&list, (const char *)data, size, NULL, dialect);
    else
        position_list_init(&list, file.descriptor, "list", dialect);
    read_list(&list, size);
    position_list_destroy(&list);
    close(file.descriptor);
    free(text);
    return 0;
}
