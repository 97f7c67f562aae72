/* A position with the moves that lead to it, and the words in which a proof names one. */
#ifndef CHECKER_ROUTE_H
#define CHECKER_ROUTE_H

#include "game/board.h"

enum { MOVES_SIZE = MAX_CELLS + 1, SUBJECT_SIZE = MOVES_SIZE + 32 };

typedef struct {
    Board board;
    char moves[MOVES_SIZE]; /* the columns in letters, or "-" on the empty board */
} Route;

/* The move must be legal. */
void route_play(Route *route, Move move);

/* There must be a move to take back. */
void route_undo(Route *route);

/* Plays the moves from the empty board. Returns false if one is illegal. */
bool route_follow(Route *route, Geometry geometry, const char *moves);

/* A subject says what a proof is about: "size 7x6 connect 4 moves dde". */
void subject_format(const Route *route, char text[SUBJECT_SIZE]);

/* Returns what is wrong with the text, or NULL. More words may follow the subject. */
const char *subject_parse(Route *route, const char *text);

#endif
