/* The commands grade, explain and puzzle. None prints its closing line. */
#ifndef PROTOCOL_TEACH_H
#define PROTOCOL_TEACH_H

#include "protocol/session.h"

bool teach_grade(Session *session, char *text, Error *error);
bool teach_explain(Session *session, char *text, Error *error);
bool teach_puzzle(Session *session, char *text, Error *error);

#endif
