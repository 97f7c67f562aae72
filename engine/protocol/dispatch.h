/* Finds the command of a line, and runs it in a session. */
#ifndef PROTOCOL_DISPATCH_H
#define PROTOCOL_DISPATCH_H

#include "protocol/session.h"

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
