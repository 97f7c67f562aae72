/* How to run one engine: the words after -engine, -each or -judge. */
#ifndef MATCH_ENGINE_SPEC_H
#define MATCH_ENGINE_SPEC_H

#include <limits.h>

#include "base/flags.h"
#include "common/client.h"
#include "match/time_control.h"

enum { MAX_ARGUMENTS = 64, MAX_OPTIONS = 64, MAX_OPTION_LENGTH = 4096 };

typedef enum { SPEAKS_UCI, SPEAKS_UGI, SPEAKS_CODINGAME, SPEAKS_KAGGLE } EngineProtocol;

typedef enum { SENDS_DIGITS, SENDS_LETTERS, SENDS_DROPS } EngineNotation;

/* cutechess-cli's `auto` leaves it to the engine, and no UCI engine asks for it. */
typedef enum { RESTART_OFF, RESTART_ON, RESTART_AUTO } Restart;

/* Its texts point into the command line. */
typedef struct {
    const char *command; /* NULL for `own_engine` */
    const char *own_engine;
    const char *folder; /* as typed, or NULL */
    char full_folder[PATH_MAX];
    const char *name; /* NULL to ask the engine */
    const char *arguments[MAX_ARGUMENTS];
    const char *options[MAX_OPTIONS]; /* "NAME=VALUE", or "NAME" for a button */
    int argument_count, option_count;
    const char *python; /* for a Kaggle agent */
    EngineProtocol protocol;
    EngineNotation notation;
    Restart restart;
    bool reads_fen, ignores_clock;
    bool reads_board; /* a CodinGame bot that does not just follow the last move */
    bool has_time;    /* tc or st was given, if only as tc=inf */
    TimeControl time;
    Microseconds first;     /* the time for its first move of a game, or 0 */
    long long depth, nodes; /* 0 for no limit */
    int margin;             /* in milliseconds; negative for the default */
    Microseconds timeout;   /* 0 for the defaults */
} EngineSpec;

void engine_spec_init(EngineSpec *spec, const char *own_engine);

bool engine_spec_read(EngineSpec *spec, const Clause *clause, Error *error);

/* Once all settings have been read: refuses those that do not go together, and gives a bot the
 * rules of its site. */
bool engine_spec_complete(EngineSpec *spec, Error *error);

static inline bool engine_spec_is_bot(const EngineSpec *spec) {
    return spec->protocol >= SPEAKS_CODINGAME;
}

/* The name of the file that it runs, for one that has not told its own. */
const char *engine_spec_file_name(const EngineSpec *spec);

static inline bool engine_spec_has_limit(const EngineSpec *spec) {
    return spec->has_time || spec->depth || spec->nodes;
}

/* What to run: a path, for which `path` may be used, or a name to look up on PATH. A relative
 * command is taken from the engine's folder. */
const char *engine_spec_program(const EngineSpec *spec, char path[PATH_MAX]);

/* The last "NAME=VALUE" that sets an option, or NULL. `number` receives its value, if there is one.
 */
const char *engine_spec_find_option(const EngineSpec *spec, const char *name, int *number);

/* How far the engine may overstep its time under that control. */
Microseconds engine_spec_margin(const EngineSpec *spec, TimeControl time);

/* The longest waits for `uciok` or `readyok`, and for a move that no time limits. */
Microseconds engine_spec_answer_timeout(const EngineSpec *spec);
Microseconds engine_spec_move_timeout(const EngineSpec *spec);

/* Covers the settings that bear on its play. */
uint64_t engine_spec_fingerprint(const EngineSpec *spec);

#endif
