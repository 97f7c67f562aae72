/* What a person is asked, and what the answers do. */
#ifndef PLAY_PERSON_H
#define PLAY_PERSON_H

#include "play/session.h"

Flow person_choose_colour(GameSession *session, Error *error);

/* These ask until the game has changed. */
Flow person_turn(GameSession *session, Error *error);
Flow person_after_game(GameSession *session, Error *error);

#endif
