/* How to run one engine: the words after -engine, -each or -judge. */
#ifndef MATCH_ENGINE_SPEC_H
#define MATCH_ENGINE_SPEC_H

#include "base/flags.h"
#include "common/client.h"
#include "match/time_control.h"

enum { MAX_ARGUMENTS = 64, MAX_OPTIONS = 64, MAX_OPTION_LENGTH = 4096 };

/* Its texts point into the command line. */
typedef struct {
    const char *command; /* NULL for `own_engine` */
    const char *own_engine;
    const char *name; /* NULL to ask the engine */
    const char *arguments[MAX_ARGUMENTS];
    const char *options[MAX_OPTIONS]; /* "NAME=VALUE", or "NAME" for a button */
    int argument_count, option_count;
    Dialect dialect;
    Notation notation;
    bool reads_fen, ignores_clock;
    bool has_time; /* tc or st was given, if only as tc=inf */
    TimeControl time;
    long long depth, nodes; /* 0 for no limit */
    int margin;             /* in milliseconds; negative for the default */
    Microseconds timeout;   /* 0 for the defaults */
} EngineSpec;

void engine_spec_init(EngineSpec *spec, const char *own_engine);

bool engine_spec_read(EngineSpec *spec, const Clause *clause, Error *error);

static inline bool engine_spec_has_limit(const EngineSpec *spec) {
    return spec->has_time || spec->depth || spec->nodes;
}

/* How far the engine may overstep its time. */
Microseconds engine_spec_margin(const EngineSpec *spec);

/* The longest waits for `uciok` or `readyok`, and for a move that no time limits. */
Microseconds engine_spec_answer_timeout(const EngineSpec *spec);
Microseconds engine_spec_move_timeout(const EngineSpec *spec);

/* Covers the settings that bear on its play. */
uint64_t engine_spec_fingerprint(const EngineSpec *spec);

#endif
