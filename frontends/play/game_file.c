#include "play/game_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "play/screen/console.h"

bool game_file_open(GameFile *file, const char *path, const Options *options, Error *error) {
    *file = (GameFile){0};
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) return error_set(error, "cannot read %s: %s", path, strerror(errno));
    TextDialect dialect = options_dialect(options);
    dialect.is_whole = true;
    dialect.wanted_tags = SAVED_GAME_TAGS;
    position_list_init(&file->list, descriptor, path, dialect);
    return true;
}

void game_file_close(GameFile *file) {
    position_list_destroy(&file->list);
    close(file->list.reader.descriptor);
}

static ReadStatus read_game(GameFile *file, SavedGame *saved, Error *error) {
    PositionList *list = &file->list;
    *saved = (SavedGame){0};
    ReadStatus status = position_list_next(list, &saved->game, error);
    saved->setup.view.first = disc_parse((char[]){list->position.first_disc, '\0'});
    if (status != READ_OK || !list->is_pgn || saved_game_take_tags(saved, &list->pgn, error))
        return status;
    error_prefix(error, "%s:%lld", list->name, list->line);
    return READ_REFUSED;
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

bool game_file_pick(const Options *options, SavedGame *saved, Error *error) {
    GameFile file;
    if (!game_file_open(&file, options->load, options, error)) return false;
    ReadStatus status;
    do status = game_file_next(&file, saved, error);
    while ((status == READ_OK || status == READ_REFUSED) && file.count < options->game);
    if (status == READ_END)
        error_set(error, "%s has no game %lld, but only %lld", options->load, options->game,
                  file.count);
    game_file_close(&file);
    return status == READ_OK;
}

bool game_file_load(const char *path, const Options *options, SavedGame *saved, Error *error) {
    GameFile file;
    if (!game_file_open(&file, path, options, error)) return false;
    bool loaded = game_file_next(&file, saved, error) == READ_OK;
    /* A diagram that is too tall ends early, and leaves its last rows behind. */
    bool is_diagram = file.list.tail.is_open;
    long long last_line = file.list.reader.number;
    ReadStatus next = loaded ? game_file_next(&file, &(SavedGame){0}, error) : READ_END;
    if (next == READ_REFUSED && is_diagram && file.list.tail.is_open &&
        file.list.line <= last_line + 2)
        loaded = false;
    else if (next != READ_END)
        say("The file holds more than this game, which is its first.\n");
    game_file_close(&file);
    return loaded;
}
