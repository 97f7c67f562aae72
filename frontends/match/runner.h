/* Plays a match: a thread for each worker, all feeding one game log. */
#ifndef MATCH_RUNNER_H
#define MATCH_RUNNER_H

#include "match/options.h"

/* Reports on the games that were played, also if the match is cut short. That is a failure. */
bool runner_play_match(const MatchOptions *options, Error *error);

#endif
