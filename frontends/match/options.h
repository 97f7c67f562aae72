/* The command line. */
#ifndef MATCH_OPTIONS_H
#define MATCH_OPTIONS_H

#include "match/affinity.h"
#include "match/engine_spec.h"
#include "match/openings.h"
#include "match/plan.h"

enum { MAX_CONCURRENCY = 256 };

typedef enum {
    TASK_PLAY,
    TASK_MERGE,
    TASK_SUITE,
    TASK_COMPLIANCE,
    TASK_HELP,
    TASK_VERSION
} MatchTask;

typedef struct {
    MatchTask task;
    Plan plan; /* still without what the engines and the openings tell */
    EngineSpec engines[MAX_ENGINES], each, judge;
    bool judges_games;
    OpeningSettings openings;
    int concurrency, rating_interval;
    Affinity affinity;
    bool has_size, has_swap; /* on the command line */
    const char *suite_path, *html_path, *pgn_path, *json_path, *log_path, *state_path; /* or NULL */
    bool state_is_implied; /* by the PGN's name */
    bool resume;
    Clause merge; /* its words are the files to join */
} MatchOptions;

/* The options point into `arguments`. Any failure is wrong usage. */
bool options_parse(MatchOptions *options, int count, char **arguments, Error *error);

/* The most that any engine searches with. */
int options_most_threads(const MatchOptions *options);

#endif
