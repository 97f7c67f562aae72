/* The command line. */
#ifndef MATCH_OPTIONS_H
#define MATCH_OPTIONS_H

#include "match/engine_spec.h"
#include "match/openings.h"
#include "match/plan.h"

enum { MAX_CONCURRENCY = 256 };

typedef enum { TASK_PLAY, TASK_MERGE, TASK_HELP, TASK_VERSION } Task;

typedef struct {
    Task task;
    Plan plan; /* still without what the engines and the openings tell */
    EngineSpec engines[MAX_ENGINES], each, judge;
    bool judges_games;
    OpeningSettings openings;
    int concurrency, rating_interval;
    const char *pgn_path, *json_path, *log_path, *state_path; /* or NULL */
    bool state_is_implied;                                    /* by the PGN's name */
    bool resume;
    Clause merge; /* its words are the states to join */
} Options;

/* The options point into `arguments`. Any failure is wrong usage. */
bool options_parse(Options *options, int count, char **arguments, Error *error);

#endif
