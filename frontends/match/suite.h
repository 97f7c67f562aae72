/* -suite: each engine answers each position of a file, and the judge scores the answers. */
#ifndef MATCH_SUITE_H
#define MATCH_SUITE_H

#include "match/options.h"

bool suite_run(const MatchOptions *options, Error *error);

#endif
