/* One conversation in UCI or UGI, as protocol.md describes it: a line in, lines out. A session
 * reads nothing and starts no thread; both are up to its driver. */
#ifndef PROTOCOL_SESSION_H
#define PROTOCOL_SESSION_H

#include "fourfold.h"
#include "game/game.h"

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

typedef enum { DIALECT_UCI, DIALECT_UGI } Dialect;

typedef struct {
    Engine *engine;
    Driver driver;
    Dialect dialect;

    Geometry geometry;
    Game game;
    const char *no_position; /* why the game does not count, or NULL */

    /* The options that the engine itself does not keep. */
    int notation, lines, level, seed, move_overhead, ponder;
    char names[2][MAX_NAME_LENGTH + 1];
    bool own_book_is_set;
} Session;

/* A session owns nothing, so it needs no destroying. */
void session_init(Session *session, Engine *engine, Driver driver);

/* Returns once the whole answer is printed, and overwrites `line`. Since stop, ponderhit and quit
 * concern a call in progress, they are for the driver to act on, and do nothing here. */
void session_execute(Session *session, char *line);

/* Where the command of a line starts, after any unknown words; the line's end if it has none. */
char *session_find_command(char *line);

/* Answers a line that could not be read whole, from its start, as a command that failed. */
void session_refuse(Session *session, char *line, const char *cause);

#endif
