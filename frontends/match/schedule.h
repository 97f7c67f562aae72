/* Who meets whom in which game.
 *
 * Games are numbered from 0. Each pairing in turn plays the first opening from both sides, then
 * each plays the second, and so on. Such a pair of games always goes to one shard. When a match
 * grows, its old games keep their numbers and the missing ones follow in the same way. */
#ifndef MATCH_SCHEDULE_H
#define MATCH_SCHEDULE_H

#include "match/plan.h"

typedef struct {
    int entrants[2]; /* the first player, then the second */
    int opening;     /* from 0; the list of openings may have to start over */
    int round;       /* from 1 */
    int shard;       /* from 0 */
    int partner;     /* how far off the other half of its pair is: 1, -1, or 0 without one */
} Fixture;

Fixture schedule_fixture(const Plan *plan, int number);

int schedule_shard_games(const Plan *plan);

/* The number of the game that is this shard's `turn`th, from 0, and the way back. */
int schedule_number_of_turn(const Plan *plan, int turn);
int schedule_turn_of_number(const Plan *plan, int number);

#endif
