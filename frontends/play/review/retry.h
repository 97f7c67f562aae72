/* A second chance at each of the person's mistakes. */
#ifndef PLAY_REVIEW_RETRY_H
#define PLAY_REVIEW_RETRY_H

#include "play/session.h"

/* Obeys a typed line, unless it is a legal move: only then is `move` other than NO_MOVE. */
typedef Flow LineInterpreter(GameSession *session, char *line, Move *move, Error *error);

/* The session's review must be of its game, which is as before when this returns. */
Flow retry_run(GameSession *session, LineInterpreter *interpret, Error *error);

#endif
