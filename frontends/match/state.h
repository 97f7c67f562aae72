/* The match state: the plan, then each game as soon as it ends. It only ever grows by whole lines,
 * so a crash can harm nothing but a line that was being written. */
#ifndef MATCH_STATE_H
#define MATCH_STATE_H

#include "base/line_reader.h"
#include "match/append_file.h"
#include "match/state_format.h"

typedef struct {
    LineReader lines;
    const char *path;
    off_t intact_size;    /* of the good lines so far */
    Plan plan;            /* as the match has grown to be */
    off_t old_version_at; /* where the file says that it is of version 1, or 0 */
    off_t pgn_start;      /* the size of the PGN file before the match */
    bool finished;        /* known at READ_END */
} StateReader;

/* Whether the file starts as a match state does. */
bool state_is_one(int descriptor);

/* Reads the plan from a regular file. The caller closes the descriptor. */
bool state_read_plan(StateReader *reader, int descriptor, const char *path, Error *error);

/* Games come in the order in which they ended. With a judge each comes twice, the second time
 * judged. A last line that was cut off is passed over; other damage is READ_FAILED. */
ReadStatus state_read_record(StateReader *reader, GameRecord *record, Error *error);

/* Names the first setting in which the plans differ. */
bool state_plans_agree(const Plan *one, const Plan *other, Error *error);

/* The same, but `plan` may have more rounds and engines. It then takes on how the match has grown.
 */
bool state_plan_continues(const Plan *saved, Plan *plan, Error *error);

/* Readies a state that has been read to its end for the games of `plan`. */
bool state_reopen(AppendFile *file, const StateReader *reader, const Plan *plan, Error *error);

bool state_write_plan(AppendFile *file, const Plan *plan, off_t pgn_start, Error *error);
bool state_write_record(AppendFile *file, const GameRecord *record, Error *error);
bool state_write_end(AppendFile *file, Error *error);

#endif
