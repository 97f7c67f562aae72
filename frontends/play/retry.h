/* A second chance at each of the person's mistakes. */
#ifndef PLAY_RETRY_H
#define PLAY_RETRY_H

#include "play/session.h"

/* The session's review must be of its game, which is as before when this returns. */
Step retry_run(Session *session, Error *error);

#endif
