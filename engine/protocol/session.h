/* All that the commands of one conversation share. */
#ifndef PROTOCOL_SESSION_H
#define PROTOCOL_SESSION_H

#include "fourfold.h"
#include "notation/notation.h"
#include "protocol/inbox.h"

typedef enum { DIALECT_UCI, DIALECT_UGI } Dialect;

typedef struct {
    Engine *engine;
    Inbox *inbox;
    Dialect dialect;

    Geometry geometry;
    Game game;
    const char *no_position; /* why the game does not count, or NULL */

    /* The options that the engine itself does not keep. */
    Notation notation;
    int lines, level;
    uint32_t seed;
    int64_t move_overhead;
    bool ponder;
    bool own_book_is_set;
} Session;

static inline bool session_require_position(const Session *session, Error *error) {
    return !session->no_position ||
           error_set(error, "there is no position, since %s", session->no_position);
}

#endif
