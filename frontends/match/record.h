/* A finished game, and what the judge made of it. */
#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

#include "game/grade.h"
#include "game/swap.h"
#include "match/move_note.h"
#include "match/schedule.h"

typedef enum {
    TERMINATION_NORMAL,
    TERMINATION_ADJUDICATION, /* only in other programs' games; the rest are forfeits */
    TERMINATION_TIME,
    TERMINATION_STALL,
    TERMINATION_DISCONNECT,
    TERMINATION_FLOOD,
    TERMINATION_ILLEGAL_MOVE,
    TERMINATION_COUNT,
} Termination;

typedef struct {
    int number;
    Fixture fixture;
    char date[sizeof "2030.12.31"];
    Game game;
    int opening_length; /* the moves of `game` that the engines did not choose */
    Result result;      /* by seat */
    Termination termination;
    char cause[256]; /* of a forfeit; it reads on from the loser's name */
    MoveNote notes[MAX_CELLS], swap_note;
    bool judged;
    int8_t best_moves[MAX_CELLS + 1]; /* the judge's, beside its proofs; a Move */
    /* For the player to act after so many moves and any swap, from `opening_length` on. What is not
     * proven is SCORE_NONE. */
    Score proofs[MAX_CELLS + 1];
} GameRecord;

/* As in the PGN tag. */
const char *termination_name(Termination termination);

static inline bool record_is_forfeit(const GameRecord *record) {
    return record->termination >= TERMINATION_TIME;
}

/* Half points for a side: 0 is the first player, 1 the second. */
int record_points(const GameRecord *record, int side);

/* What is proven before and after an action, for the player who took it. */
typedef struct {
    Score before, after;
    Move best; /* or NO_MOVE if the judge's is not known */
} Change;

Change record_change(const GameRecord *record, int ply);

/* The same for the swap. Without one, nothing is proven. */
Change record_swap_change(const GameRecord *record);

static inline Grade change_grade(Change change) {
    return grade_of_scores(change.before, change.after);
}

enum { MISTAKE_SIZE = 80 };

/* Of a mistake, as in "mistake: a win becomes a draw; 4 was better". Returns `text`. */
const char *change_describe(Change change, bool decisive, char text[MISTAKE_SIZE]);

/* The mistake after which the result stood for good, or -1 if there is none or no proof of it. */
int record_deciding_ply(const GameRecord *record);

#endif
