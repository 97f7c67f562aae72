/* Makes sure, before anything is written, that no output lands on another file of the match. */
#ifndef MATCH_FILE_CHECK_H
#define MATCH_FILE_CHECK_H

#include "match/options.h"

bool file_check_outputs(const MatchOptions *options, Error *error);

#endif
