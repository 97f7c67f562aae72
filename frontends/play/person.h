/* What a person is asked, and what the answers do. */
#ifndef PLAY_PERSON_H
#define PLAY_PERSON_H

#include "play/session.h"

Step person_choose_colour(Session *session, Error *error);

/* Reads a column, or the cell in which the disc would land. If it is no legal move, says why. */
bool person_read_move(const Session *session, const char *text, Move *move);

/* Says "A to G or 1 to 7", and returns its width. */
int person_say_columns(Geometry geometry);

/* These ask until the game has changed. */
Step person_turn(Session *session, Error *error);
Step person_after_game(Session *session, Error *error);

#endif
