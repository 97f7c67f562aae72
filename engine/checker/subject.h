/* What a proof is about, in words: "size 7x6 connect 4 moves dde". */
#ifndef CHECKER_SUBJECT_H
#define CHECKER_SUBJECT_H

#include "base/error.h"
#include "game/game.h"

enum { MOVES_WORD_SIZE = MAX_CELLS + 1, SUBJECT_SIZE = MOVES_WORD_SIZE + 32 };

/* A game from the empty board as one word: its columns in letters, or "-" if there are none. */
void moves_word_format(const Game *game, char word[MOVES_WORD_SIZE]);
bool moves_word_parse(Game *game, Geometry geometry, const char *word);

void subject_format(const Game *game, char text[SUBJECT_SIZE]);

/* More words may follow. */
bool subject_parse(Game *game, const char *text, Error *error);

#endif
