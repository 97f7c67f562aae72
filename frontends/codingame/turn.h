/* Reading what CodinGame's referee sends. */
#ifndef CODINGAME_TURN_H
#define CODINGAME_TURN_H

#include "base/clock.h"
#include "base/line_reader.h"
#include "common/codingame.h"

typedef struct {
    LineReader lines;
    Player seat; /* ours; PLAYER_NONE before the first turn */
    Game game;   /* the board that was sent, without the moves that led to it */
    MoveSet actions;
    Microseconds arrival; /* of the turn's first line */
} TurnReader;

/* Gives READ_END if the input ends between two turns, and READ_FAILED for all that is not the
 * protocol. */
ReadStatus turn_read(TurnReader *reader, Error *error);

#endif
