/* The input as one pasted position, and as a list in any of the forms, from a file or memory. */
#include "notation/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz.h"
#include "notation/pasted.h"
#include "notation/position_list.h"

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
    Game game;
    Error error = {0};
    if (pasted_parse(&game, text, dialect, &(char){0}, &error))
        check_game(&game);
    else
        assert_cause(error.text);
}

/* What `solve` prints for the position is that position again in a table, or is refused. */
static void check_echo(const PositionList *list, const Board *board) {
    static char line[MAX_LINE_LENGTH];
    snprintf(line, sizeof line, "id,position\n1,\"%.*s\"", MAX_LINE_LENGTH / 2, list->text);
    TextDialect dialect = list->dialect;
    dialect.geometry = board->geometry;
    Game again;
    if (position_read(&again, line, dialect, NULL, &(Error){0}))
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
                           .zero_based_flag = "--zero-based",
                           .first_disc = "\0OX"[size % 3]};
    read_pasted(text, dialect);
    MemoryFile file = memory_file_open(data, size);
    if (size % 13 < 6)
        position_list_init_text(&list, (const char *)data, size, NULL, dialect);
    else
        position_list_init(&list, file.descriptor, "list", dialect);
    read_list(&list, size);
    close(file.descriptor);
    free(text);
    return 0;
}
