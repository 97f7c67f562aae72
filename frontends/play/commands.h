/* The words that the prompt takes besides moves. */
#ifndef PLAY_COMMANDS_H
#define PLAY_COMMANDS_H

#include "play/session.h"

bool command_is_named(const char *line);
bool command_is_help(const char *line);

/* Runs the command that the line names, and cuts the line up. A command that cannot do its job
 * says why and changes nothing. STEP_GO_ON means that the game has changed. */
Step command_run(Session *session, char *line, Error *error);

/* Names the commands, if any, that the line's first word comes near. */
void command_suggest(const char *line);

/* Reports a failure that the game survives. Returns STEP_ASK_AGAIN. */
Step command_apologise(const Error *error);

#endif
