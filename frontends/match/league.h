/* One fit of all ratings to all games, for matches of more than two engines. A score against the
 * field would depend on whom an engine happened to meet. */
#ifndef MATCH_LEAGUE_H
#define MATCH_LEAGUE_H

#include "match/totals.h"

typedef struct {
    /* An engine that no chain of games links to the others has no Elo. One that is parted from
     * them by a clean sweep has an Elo, but an infinite error. */
    Rating ratings[MAX_ENGINES];
    int order[MAX_ENGINES]; /* of the entrants, the strongest first */
} League;

/* Two engines get the usual figures of a duel, in which each is rated against the other. */
League league_rate(const Totals *totals);

#endif
