/* What a person is asked, and what the answers do. */
#ifndef PLAY_PERSON_H
#define PLAY_PERSON_H

#include "play/session.h"

Step person_choose_colour(Session *session, Error *error);

/* These ask until the game has changed. */
Step person_turn(Session *session, Error *error);
Step person_after_game(Session *session, Error *error);

#endif
