/* The words that the prompt takes besides moves. */
#ifndef PLAY_COMMANDS_H
#define PLAY_COMMANDS_H

#include "play/session.h"

bool command_is_named(const char *line);
bool command_is_help(const char *line);

/* Runs the command that the line names, and cuts the line up. A command that cannot do its job
 * says why and changes nothing. FLOW_GO_ON means that the game has changed. */
Flow command_run(GameSession *session, char *line, Error *error);

/* The same for a line that may instead be a move, which is not made. `move` is NO_MOVE unless it
 * is a legal one. */
Flow command_interpret(GameSession *session, char *line, Move *move, Error *error);

/* Names the commands, if any, that the line's first word comes near. */
void command_suggest(const char *line);

#endif
