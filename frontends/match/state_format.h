/* The lines of a match state, without their checksums. formats.md describes the format. */
#ifndef MATCH_STATE_FORMAT_H
#define MATCH_STATE_FORMAT_H

#include "match/plan.h"
#include "match/record.h"

enum { STATE_LINE_SIZE = 8192 };

/* Writes the plan's `index`th line. Returns false past the last. */
bool state_format_plan(const Plan *plan, int index, char line[STATE_LINE_SIZE]);

/* The line of one entrant, and the line that follows those of newcomers when a match grows. */
void state_format_entrant(const Entrant *entrant, char line[STATE_LINE_SIZE]);
void state_format_growth(const Plan *plan, char line[STATE_LINE_SIZE]);

/* Adds the plan's earlier extent from that line. The newcomers have been added to the plan. */
bool state_parse_growth(Plan *plan, int entrants_before, char *line, Error *error);

/* Adds one line of the plan to `plan`, which starts as all zero. Cuts up `line`. */
bool state_parse_plan(Plan *plan, char *line, Error *error);

void state_format_record(const GameRecord *record, char line[STATE_LINE_SIZE]);

/* Replays the game on the plan's board. Cuts up `line`. */
bool state_parse_game(GameRecord *record, const Plan *plan, char *line, Error *error);

/* The same with its fixture, for a game that must belong to the plan. */
bool state_parse_record(GameRecord *record, const Plan *plan, char *line, Error *error);

#endif
