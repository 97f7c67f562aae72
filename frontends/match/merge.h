/* Joins the states of a match's shards into the results of the whole. */
#ifndef MATCH_MERGE_H
#define MATCH_MERGE_H

#include "match/options.h"

/* If games are missing it reports on the others, and then fails. */
bool merge_shards(const Options *options, Error *error);

#endif
