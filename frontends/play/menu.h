/* The choice of opponent, colour and level. */
#ifndef PLAY_MENU_H
#define PLAY_MENU_H

#include "play/session.h"

/* What the opening menu offers unless --level says otherwise. */
enum { BEGINNERS_LEVEL = 2 };

/* Changes the session's set-up until the person accepts it. */
Flow menu_run(GameSession *session, bool has_levels, Error *error);

#endif
