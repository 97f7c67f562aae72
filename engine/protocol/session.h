/* One conversation in UCI or UGI, as protocol.md describes it: a line in, lines out. A session
 * reads nothing and starts no thread; both are up to its driver. */
#ifndef PROTOCOL_SESSION_H
#define PROTOCOL_SESSION_H

#include "fourfold.h"
#include "game/dialect.h"
#include "game/swap.h"

/* The session calls these on the thread that executes a line. */
typedef struct {
    /* The line has no line end, and lasts only for the call. */
    void (*print)(void *context, const char *line);
    /* Long work starts. Returns the signals that steer it. */
    Signals *(*begin_search)(void *context, bool infinite, bool ponder);
    /* With `hold`, an infinite or pondering search must first be told to answer. */
    void (*end_search)(void *context, bool hold);
    void *context;
} Driver;

/* protocol.md has their names and meanings. */
typedef enum {
    ERROR_BAD_ARGUMENT,
    ERROR_BAD_LINE,
    ERROR_BAD_OPTION,
    ERROR_BAD_POSITION,
    ERROR_CUT_SHORT,
    ERROR_GAME_OVER,
    ERROR_NO_MEMORY,
    ERROR_NO_POSITION,
    ERROR_NO_PUZZLE,
    ERROR_SKIPPED,
} ErrorCode;

typedef struct {
    Engine *engine;
    Driver driver;
    Dialect dialect;

    Geometry geometry;
    Game game;
    const char *no_position; /* why the game does not count, or NULL */
    ErrorCode error_code;    /* for the running command, should it fail */

    /* The options that the engine itself does not keep. */
    int notation, lines, level, seed, move_overhead, ponder, column_names, details, swap_after;
    char names[2][MAX_NAME_LENGTH + 1];
    bool own_book_is_set;
} Session;

/* Sets `error_code`, and returns false. */
static inline bool session_fail(Session *session, ErrorCode code) {
    session->error_code = code;
    return false;
}

/* For Limits. */
static inline int session_swap_after(const Session *session) {
    return swap_is_ahead(&session->game) ? session->game.swap_after : 0;
}

/* Must succeed before a search. */
static inline bool session_prepare(Session *session, Error *error) {
    return engine_prepare(session->engine, false, error) || session_fail(session, ERROR_NO_MEMORY);
}

#endif
