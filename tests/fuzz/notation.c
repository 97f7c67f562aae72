/* The input as one pasted position, and as a list of positions and diagrams. */
#include "notation/notation.h"

#include <stdlib.h>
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

static void read_pasted(const char *text, ListDialect dialect) {
    Game game;
    Error error = {0};
    PasteDialect paste = {dialect.geometry, dialect.zero_based, dialect.zero_based_flag};
    if (pasted_parse(&game, text, paste, &error))
        check_game(&game);
    else
        assert_cause(error.text);
}

static void read_list(const uint8_t *data, size_t size, ListDialect dialect) {
    static PositionList list;
    MemoryFile file = memory_file_open(data, size);
    position_list_init(&list, file.descriptor, "list", dialect);
    Game game;
    Error error = {0};
    size_t count = 0;
    for (ReadStatus status; (status = position_list_next(&list, &game, &error)) != READ_END;) {
        count++;
        assert(count <= size);
        assert_printable(list.text);
        if (status == READ_OK)
            check_game(&game);
        else
            assert_cause(error.text);
    }
    close(file.descriptor);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    /* The size picks the flags, so that a seed is a plain list. */
    for (int i = 0; i < FUZZ_BOARD_COUNT; i++) {
        ListDialect dialect = {.geometry = FUZZ_BOARDS[i],
                               .zero_based = size % 5 == 0,
                               .blank_is_startpos = size % 2,
                               .zero_based_flag = "--zero-based",
                               .first_disc = "\0OX"[size % 3]};
        read_pasted(text, dialect);
        read_list(data, size, dialect);
    }
    free(text);
    return 0;
}
