/* The options of `setoption`. */
#ifndef PROTOCOL_OPTIONS_H
#define PROTOCOL_OPTIONS_H

#include "protocol/session.h"

bool options_set_defaults(Session *session, Error *error);

/* Prints the `option` lines of the handshake. */
void options_list(void);

/* `arguments` is "name X value Y". A refused option keeps its value. */
bool options_set(Session *session, char *arguments, Error *error);

#endif
