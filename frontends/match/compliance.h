/* -compliance: tries each engine on the points of its protocol, and prints a line for each. */
#ifndef MATCH_COMPLIANCE_H
#define MATCH_COMPLIANCE_H

#include "match/options.h"

/* Fails if any point does. */
bool compliance_run(const MatchOptions *options, Error *error);

#endif
