/* A FEN is refused with a cause, or is a position that can be written and read again. */
#include "notation/fen.h"

#include <stdlib.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = fuzz_text(data, size);
    for (int i = 0; i < FUZZ_BOARD_COUNT; i++) {
        Board board;
        Error error = {0};
        if (!fen_parse(&board, FUZZ_BOARDS[i], text, &error)) {
            assert_cause(error.text);
            continue;
        }
        Game game;
        game_init_from(&game, &board);
        for (int column = 0; column < board.geometry.width; column++) {
            assert_sound(&game);
            if (board_can_play(&game.board, column)) game_play(&game, column);
        }
    }
    free(text);
    return 0;
}
