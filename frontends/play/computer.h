/* The engine as an opponent. Every judgement of a position comes through here. */
#ifndef PLAY_COMPUTER_H
#define PLAY_COMPUTER_H

#include "common/client.h"
#include "play/options.h"

/* All zero is a computer that has not been started. */
typedef struct {
    Client client;
    long long movetime;
} Computer;

/* After a failure of either function, the engine is gone. */
bool computer_start(Computer *computer, const Options *options, Error *error);
bool computer_choose_move(Computer *computer, const Game *game, int *column, Error *error);

/* Harmless if it is not running. */
void computer_stop(Computer *computer);

#endif
