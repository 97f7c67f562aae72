/* The `go` command: runs a search or perft and prints what it finds. */
#ifndef PROTOCOL_GO_H
#define PROTOCOL_GO_H

#include "protocol/session.h"

#define NULL_MOVE_TEXT "0000"

/* Prints nothing if it fails. */
bool go_run(Session *session, char *text, Error *error);

#endif
