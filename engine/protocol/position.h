/* The commands that set the position or tell about it. */
#ifndef PROTOCOL_POSITION_H
#define PROTOCOL_POSITION_H

#include "protocol/session.h"

bool position_require(const Session *session, Error *error);

/* Whether a word could be meant as moves or as a FEN, so that it must not be skipped as unknown. */
bool position_may_be_moves(const Session *session, const char *word);

/* After a failure of either, the game is not to be used. */
bool position_set(Session *session, char *arguments, Error *error);
bool position_play_moves(Session *session, char *arguments, Error *error);

bool position_query(Session *session, char *arguments, Error *error);
bool position_draw(Session *session, char *arguments, Error *error);

#endif
