/* What a match consists of, and who meets whom in which game.
 *
 * Games are numbered from 0. Each pairing in turn plays the first opening from both sides, then
 * each plays the second, and so on. Such a pair of games always goes to one shard. */
#ifndef MATCH_PLAN_H
#define MATCH_PLAN_H

#include "base/text.h"
#include "common/client.h"
#include "match/statistics.h"
#include "match/time_control.h"

enum { MAX_ENGINES = 64, MAX_GAMES = 1000000000, ENTRANT_NAME_SIZE = ENGINE_NAME_SIZE + 16 };

typedef struct {
    char name[ENTRANT_NAME_SIZE]; /* printable, and unlike the others */
    char time_control[TIME_CONTROL_SIZE];
    uint64_t fingerprint;
} Entrant;

typedef struct {
    Geometry geometry;
    Entrant entrants[MAX_ENGINES];
    int entrant_count;
    bool gauntlet; /* the first engine meets all others, who do not meet */
    int games, rounds;
    Shard shard;
    Sprt sprt;
    uint64_t openings_fingerprint;
    uint64_t judge_fingerprint; /* 0 without a judge */
} Plan;

typedef struct {
    int entrants[2]; /* the first player, then the second */
    int opening;     /* from 0; the list of openings may have to start over */
    int round;       /* from 1 */
    int shard;       /* from 0 */
    bool ends_pair;  /* the game before this one is its other half */
} Fixture;

/* Refuses settings that do not go together. The functions below rely on that. */
bool plan_check(const Plan *plan, Error *error);

/* The games of the whole match, and those of this shard. */
int plan_total_games(const Plan *plan);
int plan_shard_games(const Plan *plan);

/* How many openings the whole match plays, if none has to come twice. */
int plan_opening_count(const Plan *plan);

/* The number of the game that is this shard's `turn`th, from 0, and the way back. */
int plan_number_of_turn(const Plan *plan, int turn);
int plan_turn_of_number(const Plan *plan, int number);

Fixture plan_fixture(const Plan *plan, int number);

/* Adds a number to the name if an earlier entrant has it. */
void plan_name_entrant(Plan *plan, int index, const char *name);

#endif
