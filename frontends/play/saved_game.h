/* A game with its set-up, as PGN. */
#ifndef PLAY_SAVED_GAME_H
#define PLAY_SAVED_GAME_H

#include "notation/pgn_reader.h"
#include "play/setup.h"

typedef struct {
    Game game;
    Setup setup;       /* as far as its source tells */
    bool has_resigned; /* the side to move */
    long long line;
    char white[PGN_VALUE_SIZE], black[PGN_VALUE_SIZE], result[PGN_VALUE_SIZE]; /* or empty */
} SavedGame;

/* Replaces the file in one step, or leaves it as it was. */
bool saved_game_write(const char *path, const Game *game, const Setup *setup, bool has_resigned,
                      Error *error);

/* As pgn_read. The game need not be one that we saved. */
ReadStatus saved_game_read(LineReader *lines, Geometry geometry, SavedGame *saved, Error *error);

#endif
