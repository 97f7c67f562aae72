/* The -pgnout file. A game's text depends on the state alone. So a resumed match writes all its
 * games again: what the file holds already is only compared, and the rest is appended. */
#ifndef MATCH_PGN_FILE_H
#define MATCH_PGN_FILE_H

#include "match/append_file.h"
#include "match/plan.h"
#include "match/record.h"

typedef struct {
    AppendFile file;
    off_t next; /* where the next game belongs */
} PgnFile;

/* For a new match, whose games follow any that the file has. */
bool pgn_file_open_at_end(PgnFile *pgn, const char *path, Error *error);

/* For a match whose first game belongs at `start`. */
bool pgn_file_open_at(PgnFile *pgn, const char *path, off_t start, Error *error);

/* Does nothing unless the file is open. */
bool pgn_file_add(PgnFile *pgn, const Plan *plan, const GameRecord *record, Error *error);

#endif
