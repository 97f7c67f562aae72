/* The options of `setoption`. */
#ifndef PROTOCOL_OPTIONS_H
#define PROTOCOL_OPTIONS_H

#include "protocol/session.h"

enum { DEFAULT_MOVE_OVERHEAD = 10 };

/* Prints the `option` lines of the handshake. */
void options_list(const Session *session);

/* Applies the defaults that differ between the dialects. */
void options_follow_dialect(Session *session);

/* `arguments` is "name X value Y". A refused option keeps its value. */
bool options_set(Session *session, char *arguments, Error *error);

#endif
