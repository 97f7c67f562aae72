/* Moves as games are written down: columns or cells, with or without move numbers, as in "4453",
 * "1. 4 4 2. 5" and "1) D1 d2". */
#ifndef NOTATION_MOVETEXT_H
#define NOTATION_MOVETEXT_H

#include <stddef.h>

#include "base/error.h"
#include "game/game.h"

/* The length of the "12.", "12..." or "12)" that starts `text`, or 0. */
size_t movetext_number_length(const char *text);

/* Whether `text` starts with the word "1-0", "0-1", "1/2-1/2" or "*". */
bool movetext_is_result(const char *text);

/* Plays on. Move numbers and rows must fit the game, and a result may follow the last move. An
 * error names the move at fault, and leaves `*text` in its word. */
bool movetext_play(Game *game, const char **text, bool zero_based, Error *error);

static inline bool movetext_parse(Game *game, const char *text, bool zero_based, Error *error) {
    return movetext_play(game, &text, zero_based, error);
}

#endif
