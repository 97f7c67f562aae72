/* A game with its set-up, as PGN. */
#ifndef PLAY_SAVED_GAME_H
#define PLAY_SAVED_GAME_H

#include "import/pgn_reader.h"
#include "play/setup.h"

typedef struct {
    Game game;
    Setup setup;       /* as far as its source tells */
    bool has_resigned; /* the side to move */
    int opening_plies; /* how many of the moves a match's opening made, and no player chose */
    char white[PGN_VALUE_SIZE], black[PGN_VALUE_SIZE], result[PGN_VALUE_SIZE]; /* or empty */
} SavedGame;

/* Replaces the file in one step, or leaves it as it was. */
bool saved_game_write(const char *path, const Game *game, const Setup *setup, bool has_resigned,
                      int opening_plies, Error *error);

/* The tags to ask the reader of PGN for. */
extern const char *const SAVED_GAME_TAGS[PGN_WANTED_TAGS + 1];

/* Completes a game that has been read with those. It need not be one that we saved. */
bool saved_game_take_tags(SavedGame *saved, const PgnRecord *record, Error *error);

#endif
