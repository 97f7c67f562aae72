/* The course of a game: the opening questions, the turns and the result. */
#ifndef PLAY_TURNS_H
#define PLAY_TURNS_H

#include "play/session.h"

/* Plays until the person leaves or something fails. No engine is left running, and the
 * terminal scrolls again. */
Flow turns_play(GameSession *session, Error *error);

#endif
