#include "play/game_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "notation/movetext.h"
#include "play/console.h"

bool game_file_open(GameFile *file, const char *path, const Options *options, Error *error) {
    *file = (GameFile){0};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return error_set(error, "cannot read %s: %s", path, strerror(errno));
    Disc first = options->setup.view.first;
    ListDialect dialect = {.geometry = options->paste.geometry,
                           .zero_based = options->paste.zero_based,
                           .zero_based_flag = options->paste.zero_based_flag,
                           .first_disc = first ? *disc_symbol(first) : '\0'};
    position_list_init(&file->list, descriptor, path, dialect);
    return true;
}

void game_file_close(GameFile *file) { close(file->list.reader.descriptor); }

/* Numbered moves may go on over further lines, each of which starts with its number. */
static ReadStatus read_further_moves(PositionList *list, Game *game, Error *error) {
    LineReader *reader = &list->reader;
    ReadStatus status = READ_OK;
    for (Error cause; line_reader_next(reader, &cause) == READ_OK;) {
        const char *line = reader->line + strspn(reader->line, TEXT_SPACES);
        if (*line && (!movetext_number_length(line) || strtol(line, NULL, 10) == 1)) break;
        if (status != READ_OK || movetext_parse(game, line, list->dialect.zero_based, error))
            continue;
        error_prefix(error, "%s:%lld", list->name, reader->number);
        status = READ_REFUSED;
    }
    line_reader_unread(reader);
    return status;
}

static ReadStatus read_game(GameFile *file, SavedGame *saved, Error *error) {
    PositionList *list = &file->list;
    if (!file->is_pgn) {
        *saved = (SavedGame){0};
        ReadStatus status = position_list_next(list, &saved->game, error);
        saved->setup.view.first = disc_parse((char[]){list->first_disc, '\0'});
        if (status == READ_OK && movetext_number_length(list->text))
            return read_further_moves(list, &saved->game, error);
        file->is_pgn = status == READ_REFUSED && list->line == list->reader.number &&
                       pgn_is_tag(list->reader.line);
        if (!file->is_pgn) return status;
        line_reader_unread(&list->reader);
    }
    ReadStatus status = saved_game_read(&list->reader, list->dialect.geometry, saved, error);
    if (status == READ_REFUSED) error_prefix(error, "%s:%lld", list->name, saved->line);
    return status;
}

ReadStatus game_file_next(GameFile *file, SavedGame *saved, Error *error) {
    ReadStatus status = read_game(file, saved, error);
    if (status == READ_END && file->count == 0) {
        error_set(error, "%s holds no game", file->list.name);
        status = READ_FAILED;
    }
    file->count += status != READ_END;
    return status;
}

bool game_file_load(const char *path, const Options *options, SavedGame *saved, Error *error) {
    GameFile file;
    if (!game_file_open(&file, path, options, error)) return false;
    bool loaded = game_file_next(&file, saved, error) == READ_OK;
    if (loaded && game_file_next(&file, &(SavedGame){0}, &(Error){0}) != READ_END)
        say("The file holds more than this game, which is its first.\n");
    game_file_close(&file);
    return loaded;
}
