/* What makes a match's results less sound than they look, found before or during play. */
#ifndef MATCH_WARNINGS_H
#define MATCH_WARNINGS_H

#include "match/options.h"
#include "match/progress.h"

/* An engine that waits for a processor loses on time through no fault of its own. */
void warn_if_crowded(Progress *progress, const MatchOptions *options);

/* Sifting may show that there are fewer openings than it seemed, so call it after each game too.
 * `reported` starts as 0. */
void warn_if_openings_run_out(Progress *progress, const Openings *openings, int *reported);

#endif
