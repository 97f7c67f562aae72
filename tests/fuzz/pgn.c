/* Whatever game is read from a PGN file can be written and read again, with the same names, even
 * with the whole input as its comments. */
#include "notation/pgn.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fuzz.h"
#include "play/saved_game.h"

static ReadStatus read_game(LineReader *lines, SavedGame *saved, Error *error) {
    TextDialect dialect = {STANDARD_GEOMETRY, .any_board = true, .wanted_tags = SAVED_GAME_TAGS};
    PgnRecord record;
    ReadStatus status = pgn_read(lines, dialect, true, &record, error);
    *saved = (SavedGame){.game = record.game};
    return status != READ_OK || saved_game_take_tags(saved, &record, error) ? status : READ_REFUSED;
}

static void write_and_read(const SavedGame *saved, const char *comment) {
    static LineReader lines;
    MemoryFile file = memory_file_open("", 0);
    FILE *out = fopen(file.path, "w");
    pgn_write(out, &(PgnGame){.white = saved->white,
                              .black = saved->black,
                              .event = comment,
                              .game = &saved->game,
                              .comments = {{comment}},
                              .last_comment = comment});
    fclose(out);

    SavedGame again;
    Error error;
    line_reader_init(&lines, file.descriptor);
    ReadStatus status = read_game(&lines, &again, &error);
    assert(status == READ_OK);
    assert_same_game(&saved->game, &again.game);
    assert(strcmp(saved->white, again.white) == 0 && strcmp(saved->black, again.black) == 0);
    status = read_game(&lines, &again, &error);
    assert(status == READ_END);
    close(file.descriptor);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LineReader lines;
    char *text = fuzz_text(data, size);
    MemoryFile file = memory_file_open(data, size);
    line_reader_init(&lines, file.descriptor);
    SavedGame saved;
    Error error = {0};
    for (ReadStatus status; (status = read_game(&lines, &saved, &error)) != READ_END;) {
        if (status != READ_OK) {
            assert_cause(error.text);
            continue;
        }
        assert_sound(&saved.game);
        assert_printable(saved.white);
        assert_printable(saved.black);
        assert_printable(saved.result);
        write_and_read(&saved, text);
    }
    close(file.descriptor);
    free(text);
    return 0;
}
