/* The lines of a match state, without their checksums. formats.md describes the format. */
#ifndef MATCH_STATE_FORMAT_H
#define MATCH_STATE_FORMAT_H

#include "match/plan.h"
#include "match/record.h"

enum { STATE_LINE_SIZE = 2048 };

/* Writes the plan's `index`th line. Returns false past the last. */
bool state_format_plan(const Plan *plan, int index, char line[STATE_LINE_SIZE]);

/* Adds one such line to `plan`, which starts as all zero. Cuts up `line`. */
bool state_parse_plan(Plan *plan, char *line, Error *error);

void state_format_record(const Record *record, char line[STATE_LINE_SIZE]);

/* Replays the game, and refuses one that cannot belong to `plan`. Cuts up `line`. */
bool state_parse_record(Record *record, const Plan *plan, char *line, Error *error);

#endif
