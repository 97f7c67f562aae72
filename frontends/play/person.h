/* What a person is asked, and what the answers do. */
#ifndef PLAY_PERSON_H
#define PLAY_PERSON_H

#include "play/table.h"

Step person_choose_colour(Table *table, Error *error);

/* These ask until the game has changed. */
Step person_turn(Table *table, Error *error);
Step person_after_game(Table *table, Error *error);

#endif
