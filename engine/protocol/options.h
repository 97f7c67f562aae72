/* The options of `setoption`. */
#ifndef PROTOCOL_OPTIONS_H
#define PROTOCOL_OPTIONS_H

#include "protocol/session.h"

/* Gives the options that the session keeps their defaults. */
void options_init(Session *session);

/* Prints the `option` lines of the handshake. */
void options_list(const Session *session);

/* Applies the defaults that differ between the dialects. */
void options_follow_dialect(Session *session);

/* `arguments` is "name X value Y". A refused option keeps its value. */
bool options_set(Session *session, char *arguments, Error *error);

#endif
