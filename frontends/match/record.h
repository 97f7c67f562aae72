/* A finished game, and what the judge made of it. */
#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

#include "game/game.h"
#include "game/grade.h"

typedef enum {
    TERMINATION_NORMAL,
    TERMINATION_TIME,
    TERMINATION_STALL,
    TERMINATION_DISCONNECT,
    TERMINATION_FLOOD,
    TERMINATION_ILLEGAL_MOVE,
    TERMINATION_COUNT,
} Termination;

typedef struct {
    int number;
    char date[sizeof "2030.12.31"];
    Game game;
    int opening_length; /* the moves of `game` that the engines did not choose */
    Result result;
    Termination termination;
    char cause[256]; /* of a forfeit; it reads on from the loser's name */
    bool judged;
    Proof proofs[MAX_CELLS + 1]; /* after so many moves, from `opening_length` on */
} Record;

/* As in the PGN tag. */
const char *termination_name(Termination termination);

/* Half points for a side: 0 is the first player, 1 the second. */
int record_points(const Record *record, int side);

/* Whether the distances before and after the move are known. */
bool record_has_distances(const Record *record, int ply);

/* The mistake after which the result stood for good, or -1 if there is none or no proof of it. */
int record_deciding_ply(const Record *record);

#endif
