/* `hint` and `scores`, for a game that is not over. */
#ifndef PLAY_ADVICE_H
#define PLAY_ADVICE_H

#include "play/computer.h"

bool advice_print_hint(Computer *adviser, const View *view, const Game *game, Error *error);
bool advice_print_scores(Computer *adviser, const View *view, const Game *game, Error *error);

#endif
