/* Joins files of games into one table: the shards of a match, or else a pool of any matches and PGN
 * files. */
#ifndef MATCH_MERGE_H
#define MATCH_MERGE_H

#include "match/options.h"

/* If games of a match are missing, it reports on the others and then fails. */
bool merge_files(const MatchOptions *options, Error *error);

#endif
