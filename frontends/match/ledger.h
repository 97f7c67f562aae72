/* Takes games in any order, saves each at once, and passes them on in order to the PGN file and
 * the tally. A turn is a game's place in this shard. The caller does any locking. */
#ifndef MATCH_LEDGER_H
#define MATCH_LEDGER_H

#include "match/options.h"
#include "match/pgn_file.h"
#include "match/progress.h"
#include "match/state.h"

/* How far play may run ahead of the oldest unfinished game. */
enum { LEDGER_WINDOW = 1024 };

typedef struct {
    const Plan *plan;
    AppendFile state;
    bool state_has_end;
    PgnFile pgn;
    Tally tally;                  /* `tally.games` is the turn that is passed on next */
    Progress *progress;           /* optional */
    Record window[LEDGER_WINDOW]; /* by turn; RESULT_NONE marks a free place */
} Ledger;

/* Opens the files, and takes up the saved games if asked to. `ledger` must be all zero. Whatever
 * the outcome, ledger_close follows. */
bool ledger_open(Ledger *ledger, const Plan *plan, const Options *options, Error *error);

/* Marks the state as that of a complete match. */
bool ledger_finish(Ledger *ledger, Error *error);

bool ledger_close(Ledger *ledger, Error *error);

/* All games are in, or the test has its verdict. */
bool ledger_is_complete(const Ledger *ledger);

static inline bool ledger_has_room(const Ledger *ledger, int turn) {
    return turn < ledger->tally.games + LEDGER_WINDOW;
}

/* The game of a turn that has been played but not passed on, or NULL. */
const Record *ledger_find(const Ledger *ledger, int turn);

/* With a judge, a game is added when it ends and again when it is judged. */
bool ledger_add(Ledger *ledger, const Record *record, Error *error);

#endif
