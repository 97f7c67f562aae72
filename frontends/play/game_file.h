/* The games in a file: whatever `solve` reads. */
#ifndef PLAY_GAME_FILE_H
#define PLAY_GAME_FILE_H

#include "import/position_list.h"
#include "play/options.h"
#include "play/saved_game.h"

typedef struct {
    PositionList list;
    long long count; /* of the games read so far, refused ones too */
} GameFile;

bool game_file_open(GameFile *file, const char *path, const Options *options, Error *error);

/* An error names the file and the line. A file without any game is READ_FAILED. */
ReadStatus game_file_next(GameFile *file, SavedGame *saved, Error *error);

void game_file_close(GameFile *file);

/* Reads the first game, and tells the person if there is more. */
bool game_file_load(const char *path, const Options *options, SavedGame *saved, Error *error);

/* Reads the game that --load and --game name. A bad game before it counts, and does no harm. */
bool game_file_pick(const Options *options, SavedGame *saved, Error *error);

#endif
