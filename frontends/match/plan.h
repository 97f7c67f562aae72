/* What a match consists of. schedule.h says who meets whom in which game. */
#ifndef MATCH_PLAN_H
#define MATCH_PLAN_H

#include "base/text.h"
#include "common/client.h"
#include "match/statistics.h"
#include "match/time_control.h"

enum {
    MAX_ENGINES = 64,
    MAX_GAMES = 1000000000,
    MAX_GROWTHS = 1000,
    ENTRANT_NAME_SIZE = ENGINE_NAME_SIZE + 16,
    PLAN_TEXT_SIZE = 256,
};

#define DEFAULT_EVENT "Fourfold match"

typedef struct {
    char name[ENTRANT_NAME_SIZE]; /* printable, and unlike the others */
    char time_control[TIME_CONTROL_SIZE];
    uint64_t fingerprint;
} Entrant;

/* How large a match was before it grew. */
typedef struct {
    int entrant_count, rounds;
} Extent;

typedef struct {
    Geometry geometry;
    int swap_after;
    char event[PLAN_TEXT_SIZE], site[PLAN_TEXT_SIZE]; /* empty for the defaults */
    Entrant entrants[MAX_ENGINES];
    int entrant_count;
    bool gauntlet; /* the first engine meets all others, who do not meet */
    int games, rounds;
    Extent earlier[MAX_GROWTHS]; /* the oldest first */
    int growths;
    Shard shard;
    Sprt sprt;
    uint64_t openings_fingerprint;
    uint64_t judge_fingerprint; /* 0 without a judge */
} Plan;

/* Refuses settings that do not go together. The schedule relies on that. */
bool plan_check(const Plan *plan, Error *error);

/* How many pairs of the first so many entrants meet. */
int plan_pairings(const Plan *plan, int entrants);

/* The games of the whole match. */
int plan_total_games(const Plan *plan);

/* How many openings the whole match plays, if none has to come twice. */
int plan_opening_count(const Plan *plan);

/* The games of the whole match that start from one opening: a pair for each pairing. */
int plan_opening_games(const Plan *plan);

/* Notes that the match was of that extent until now, unless it still is. */
bool plan_note_growth(Plan *plan, Extent before, Error *error);

/* Adds a number to the name if an earlier entrant has it. */
void plan_name_entrant(Plan *plan, int index, const char *name);

#endif
