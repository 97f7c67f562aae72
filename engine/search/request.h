/* What a search is asked, and what it answers. */
#ifndef SEARCH_REQUEST_H
#define SEARCH_REQUEST_H

#include "game/board.h"
#include "threads/budget.h"

enum { FULL_LEVEL = 10 };

/* All zero asks for a search that runs until the position is solved. Times are milliseconds. */
typedef struct {
    bool has_clock;          /* a clock may be at or below zero, so zero cannot stand for "none" */
    int64_t time, increment; /* of the side to move */
    int moves_to_go;
    bool has_movetime;
    int64_t movetime;
    int64_t overhead; /* kept back from the clock and from movetime */
    uint64_t nodes;
    int depth;     /* look this many plies ahead, without the solver */
    int mate;      /* only settle whether there is a win within this many own moves */
    MoveSet moves; /* those to consider; none for all */
    int lines;     /* how many of the best moves to score; 0 is 1 */
    int level;     /* from 1; 0 is FULL_LEVEL */
    uint32_t seed; /* varies the play, unless it is 0 */
} Limits;

typedef enum {
    SCORE_ESTIMATE, /* the value is in centipawns, within +-10000 */
    SCORE_OUTCOME,  /* the winner is proven, the distance is not; the value is 1 or -1 */
    SCORE_EXACT,    /* the value is a score as in game/score.h */
} ScoreKind;

typedef struct {
    ScoreKind kind;
    int value;
} Score;

typedef struct {
    int rank; /* 1 for the best move, 2 for the next, ... */
    int depth;
    Score score;
    uint64_t nodes;
    int64_t microseconds;
    Move variation[MAX_CELLS];
    int length; /* 0 only in a finished game */
} Report;

typedef struct {
    void (*report)(void *context, const Report *report);
    void *context;
} Listener;

#endif
