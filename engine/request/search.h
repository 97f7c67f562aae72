/* What a search is asked, and what it answers. */
#ifndef REQUEST_SEARCH_H
#define REQUEST_SEARCH_H

#include "base/clock.h"
#include "game/board.h"
#include "game/score_kind.h"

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
    int depth;      /* look this many plies ahead, without the solver */
    int mate;       /* only settle whether there is a win within this many own moves */
    MoveSet moves;  /* those to consider; none for all */
    int lines;      /* how many of the best moves to score; 0 is 1 */
    int level;      /* from 1; 0 is FULL_LEVEL */
    uint32_t seed;  /* varies the play, unless it is 0 */
    bool is_sober;  /* a level looks as far as ever, but misjudges nothing */
    bool is_terse;  /* a variation may stop after its first move */
    int swap_after; /* the swap rule's discs while the colours are still to be chosen; else 0 */
} Limits;

/* Those of the possible moves that are to be considered, or all if that leaves none. */
static inline MoveSet limits_moves(const Limits *limits, MoveSet possible) {
    return limits->moves & possible ? limits->moves & possible : possible;
}

static inline int limits_lines(const Limits *limits) {
    return limits->lines > 1 ? limits->lines : 1;
}

/* How far off a win or a loss is. */
typedef struct {
    int plies, winners_moves;
} Distance;

static inline Distance distance_of_plies(int plies) { return (Distance){plies, (plies + 1) / 2}; }

typedef struct {
    int rank; /* 1 for the best move, 2 for the next, ... */
    int depth;
    Score score;
    Distance distance; /* of an exact score, where the swap rule makes it another than usual */
    uint64_t nodes;
    Microseconds microseconds;
    Move variation[MAX_CELLS];
    int length; /* 0 only in a finished game */
} Report;

typedef struct {
    void (*report)(void *context, const Report *report);
    void *context;
} Listener;

#endif
