/* Playing a bot that was written for CodinGame. */
#ifndef MATCH_CODINGAME_BOT_H
#define MATCH_CODINGAME_BOT_H

#include "common/client.h"

/* Sends the turn, with the ids if the bot has not moved yet. Also readies `search`. */
Fault codingame_bot_ask(Client *client, const Game *game, Analysis *search, Error *error);

/* As client_await_move(). Lines that start with no action are taken for logging. */
Fault codingame_bot_await(Client *client, Analysis *search, Microseconds deadline, Error *error);

#endif
