/* Takes games in any order, saves each at once, and passes them on in order to the PGN file and
 * the totals. A turn is a game's place in this shard. The caller does any locking. */
#ifndef MATCH_GAME_LOG_H
#define MATCH_GAME_LOG_H

#include "match/options.h"
#include "match/pgn_file.h"
#include "match/progress.h"
#include "match/report_html.h"
#include "match/state.h"

/* How far play may run ahead of the oldest unfinished game. */
enum { GAME_LOG_WINDOW = 1024 };

typedef struct {
    const Plan *plan;
    AppendFile state;
    bool state_has_end;
    PgnFile pgn;
    Totals totals; /* `totals.games` is the turn that is passed on next */
    HtmlReport *html;
    Progress *progress;                 /* optional */
    GameRecord window[GAME_LOG_WINDOW]; /* by turn; RESULT_NONE marks a free place */
} GameLog;

/* Opens the files, and takes up the saved games if asked to, with how their match has grown. `log`
 * must be all zero. Whatever the outcome, game_log_close follows. */
bool game_log_open(GameLog *log, Plan *plan, const MatchOptions *options, Error *error);

/* Marks the state as that of a complete match. */
bool game_log_finish(GameLog *log, Error *error);

bool game_log_close(GameLog *log, Error *error);

/* All games are in, or the test has its verdict. */
bool game_log_is_complete(const GameLog *log);

static inline bool game_log_has_room(const GameLog *log, int turn) {
    return turn < log->totals.games + GAME_LOG_WINDOW;
}

/* The game of a turn that has been played but not passed on, or NULL. */
const GameRecord *game_log_find(const GameLog *log, int turn);

/* The opening of the other half of a game's pair, if that has been played. */
bool game_log_find_opening(const GameLog *log, int number, Game *opening);

/* With a judge, a game is added when it ends and again when it is judged. */
bool game_log_add(GameLog *log, const GameRecord *record, Error *error);

#endif
