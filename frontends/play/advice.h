/* `hint`, `scores` and `why`. */
#ifndef PLAY_ADVICE_H
#define PLAY_ADVICE_H

#include "play/computer.h"

/* For these the game must not be over. */
bool advice_give_hint(Computer *adviser, Scene scene, Error *error);
bool advice_give_scores(Computer *adviser, Scene scene, Error *error);

/* Explains a legal move or, given NO_MOVE, the last one. */
bool advice_give_reasons(Computer *adviser, Scene scene, Move move, Error *error);

#endif
