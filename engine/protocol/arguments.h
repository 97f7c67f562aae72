/* The arguments of go, grade, explain and puzzle: keywords in any order, most of them with a value.
 */
#ifndef PROTOCOL_ARGUMENTS_H
#define PROTOCOL_ARGUMENTS_H

#include "protocol/session.h"

typedef enum {
    ARGUMENT_FIRST_TIME,
    ARGUMENT_SECOND_TIME,
    ARGUMENT_FIRST_INCREMENT,
    ARGUMENT_SECOND_INCREMENT,
    ARGUMENT_MOVES_TO_GO,
    ARGUMENT_MOVETIME,
    ARGUMENT_DEPTH,
    ARGUMENT_NODES,
    ARGUMENT_MATE,
    ARGUMENT_PERFT,
    ARGUMENT_INFINITE,
    ARGUMENT_PONDER,
    ARGUMENT_SEARCHMOVES, /* the value is a MoveSet */
    ARGUMENT_MOVE,
    ARGUMENT_SEED,
    ARGUMENT_LENGTH,
    ARGUMENT_DEFENCE,
    ARGUMENT_COUNT,
} Argument;

typedef struct {
    bool given[ARGUMENT_COUNT];
    long long values[ARGUMENT_COUNT]; /* 0 unless given */
} Arguments;

/* Moves must be legal in the session's position. Unknown words are skipped, with one warning. */
bool arguments_parse(Arguments *arguments, const Session *session, const char *command, char *text,
                     Error *error);

/* To the engine, a limit of zero is none; from a client, it means as little as possible. */
long long arguments_limit(const Arguments *arguments, Argument argument, long long most);

#endif
