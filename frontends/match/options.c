#include "match/options.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/replacement.h"
#include "common/locate.h"
#include "game/geometry.h"
#include "match/setting.h"

#define DEFAULT_TIME ((TimeControl){.base = 2 * SECOND, .increment = 50 * MILLISECOND})

enum { DEFAULT_JUDGE_NODES = 5000000 };

static bool is(const Clause *clause, const char *flag) { return strcmp(clause->name, flag) == 0; }

static bool has_words(const Clause *clause, int count, Error *error) {
    if (clause->count > count) return error_set(error, "unexpected '%.60s'", clause->words[count]);
    return clause->count == count || error_set(error, "the value is missing");
}

static bool read_int(const Clause *clause, int most, int *value, Error *error) {
    return has_words(clause, 1, error) &&
           setting_to_int(clause->words[0], "the value", 1, most, value, error);
}

static bool read_path(const Clause *clause, const char **path, Error *error) {
    if (!has_words(clause, 1, error)) return false;
    const char *value = setting_value(clause->words[0], "file");
    *path = value ? value : clause->words[0];
    return **path || error_set(error, "the file name is empty");
}

static bool read_spec(const Clause *clause, EngineSpec *spec, Error *error) {
    for (int i = 0; i < clause->count; i++)
        if (!engine_spec_set(spec, clause->words[i], error)) return false;
    return true;
}

static bool read_seed(OpeningSettings *openings, const char *text, Error *error) {
    return text_to_integer(text, "the seed", 0, LLONG_MAX, &openings->seed, error);
}

static bool read_opening_word(OpeningSettings *openings, const char *word, Error *error) {
    const char *value;
    if ((value = setting_value(word, "file"))) {
        openings->path = value;
        return *value || error_set(error, "the file name is empty");
    }
    if ((value = setting_value(word, "order"))) {
        int order;
        bool ok = setting_to_choice(value, "order", "sequential|random", &order, error);
        openings->shuffled = order == 1;
        return ok;
    }
    if ((value = setting_value(word, "plies")))
        return setting_to_int(value, "plies", 1, MAX_CELLS, &openings->plies, error);
    if ((value = setting_value(word, "seed"))) return read_seed(openings, value, error);
    if ((value = setting_value(word, "drawn")))
        return setting_to_switch(value, "drawn", &openings->drawn_only, error);
    return error_set(error, "'%.60s' is none of file=, plies=, order=, seed= and drawn=", word);
}

static bool read_openings(const Clause *clause, OpeningSettings *openings, Error *error) {
    for (int i = 0; i < clause->count; i++)
        if (!read_opening_word(openings, clause->words[i], error)) return false;
    return openings->path || openings->plies || error_set(error, "give file= or plies=");
}

static bool read_sprt_word(Sprt *sprt, const char *word, Error *error) {
    const char *value;
    if ((value = setting_value(word, "elo0")))
        return setting_to_real(value, "elo0", -MAX_ELO, MAX_ELO, &sprt->elo0, error);
    if ((value = setting_value(word, "elo1")))
        return setting_to_real(value, "elo1", -MAX_ELO, MAX_ELO, &sprt->elo1, error);
    if ((value = setting_value(word, "alpha")))
        return setting_to_real(value, "alpha", 0, 1, &sprt->alpha, error);
    if ((value = setting_value(word, "beta")))
        return setting_to_real(value, "beta", 0, 1, &sprt->beta, error);
    if ((value = setting_value(word, "model"))) {
        int model;
        bool ok = setting_to_choice(value, "model", "logistic|normalized", &model, error);
        sprt->normalized = model == 1;
        return ok;
    }
    return error_set(error, "'%.60s' is none of elo0=, elo1=, alpha=, beta= and model=", word);
}

static bool read_sprt(const Clause *clause, Sprt *sprt, Error *error) {
    *sprt = (Sprt){.enabled = true, .alpha = 0.05, .beta = 0.05};
    for (int i = 0; i < clause->count; i++)
        if (!read_sprt_word(sprt, clause->words[i], error)) return false;
    return true;
}

static bool read_tournament(const Clause *clause, Plan *plan, Error *error) {
    int kind = 0;
    bool ok = has_words(clause, 1, error) &&
              setting_to_choice(clause->words[0], "the value", "gauntlet|roundrobin|round-robin",
                                &kind, error);
    plan->gauntlet = kind == 0;
    return ok;
}

static bool read_engine(const Clause *clause, Options *options, const EngineSpec *each,
                        Error *error) {
    if (options->plan.entrant_count == MAX_ENGINES)
        return error_set(error, "a match has at most %d engines", MAX_ENGINES);
    EngineSpec *spec = &options->engines[options->plan.entrant_count++];
    *spec = *each;
    if (!read_spec(clause, spec, error)) return false;
    if (!spec->has_limit) spec->time = DEFAULT_TIME;
    return true;
}

static bool read_clause(const Clause *clause, Options *options, const EngineSpec *each,
                        Error *error) {
    Plan *plan = &options->plan;
    if (is(clause, "-engine")) return read_engine(clause, options, each, error);
    if (is(clause, "-each")) return true;
    if (is(clause, "-games")) return read_int(clause, MAX_GAMES, &plan->games, error);
    if (is(clause, "-rounds")) return read_int(clause, MAX_GAMES, &plan->rounds, error);
    if (is(clause, "-tournament")) return read_tournament(clause, plan, error);
    if (is(clause, "-openings")) return read_openings(clause, &options->openings, error);
    if (is(clause, "-sprt")) return read_sprt(clause, &plan->sprt, error);
    if (is(clause, "-pgnout")) return read_path(clause, &options->pgn_path, error);
    if (is(clause, "-jsonout")) return read_path(clause, &options->json_path, error);
    if (is(clause, "-state")) return read_path(clause, &options->state_path, error);
    if (is(clause, "-log")) return read_path(clause, &options->log_path, error);
    if (is(clause, "-resume")) return options->resume = has_words(clause, 0, error);
    if (is(clause, "-judge"))
        return options->judges_games = read_spec(clause, &options->judge, error);
    if (is(clause, "-concurrency"))
        return read_int(clause, MAX_CONCURRENCY, &options->concurrency, error);
    if (is(clause, "-ratinginterval"))
        return read_int(clause, MAX_GAMES, &options->rating_interval, error);
    if (is(clause, "-srand"))
        return has_words(clause, 1, error) &&
               read_seed(&options->openings, clause->words[0], error);
    if (is(clause, "-size"))
        return has_words(clause, 1, error) &&
               geometry_parse_size(&plan->geometry, clause->words[0], "the value", error);
    if (is(clause, "-connect"))
        return has_words(clause, 1, error) &&
               geometry_parse_connect(&plan->geometry, clause->words[0], "the value", error);
    if (is(clause, "-shard"))
        return has_words(clause, 1, error) && text_to_shard(clause->words[0], &plan->shard, error);
    if (is(clause, "-repeat")) /* cutechess-cli allows the number of times */
        return has_words(clause, clause->count > 0 && strcmp(clause->words[0], "2") == 0, error);
    if (is(clause, "-recover")) return has_words(clause, 0, error);
    if (is(clause, "-merge")) {
        options->merge_paths = clause->words;
        options->merge_count = clause->count;
        return clause->count > 0 || error_set(error, "name the shards' state files");
    }
    return error_set(error, "unknown flag");
}

/* Reads what bears on the other flags, wherever it stands. */
static bool read_ahead(Options *options, EngineSpec *each, char **arguments, Error *error) {
    while (*arguments && options->task != TASK_HELP && options->task != TASK_VERSION) {
        Clause clause = flags_next_clause(&arguments);
        if (is(&clause, "-help") || is(&clause, "-h")) options->task = TASK_HELP;
        if (is(&clause, "-version")) options->task = TASK_VERSION;
        if (is(&clause, "-merge")) options->task = TASK_MERGE;
        if (is(&clause, "-each") && !read_spec(&clause, each, error))
            return error_prefix(error, "-each");
    }
    return true;
}

static bool is_same_file(const char *one, const char *other) {
    struct stat a, b;
    if (!one || !other || !path_is_regular(one)) return false;
    return strcmp(one, other) == 0 || (stat(one, &a) == 0 && stat(other, &b) == 0 &&
                                       a.st_dev == b.st_dev && a.st_ino == b.st_ino);
}

static bool check_outputs_differ(const Options *options, Error *error) {
    const char *paths[] = {options->pgn_path, options->json_path, options->log_path,
                           options->state_path, options->openings.path};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        bool clash = false;
        for (size_t j = 0; j < i; j++) clash |= is_same_file(paths[i], paths[j]);
        for (int j = 0; j < options->merge_count; j++)
            clash |= is_same_file(paths[i], options->merge_paths[j]);
        if (clash) return error_set(error, "%s is named for two purposes", paths[i]);
    }
    return true;
}

/* An engine that plays another game than the referee would lose without a word of why. */
static bool check_board_options(const EngineSpec *spec, Geometry geometry, Error *error) {
    static const char *const NAMES[] = {"Width=", "Height=", "Connect="};
    const int values[] = {geometry.width, geometry.height, geometry.connect};
    for (int i = 0; i < spec->option_count; i++)
        for (int j = 0; j < 3; j++) {
            const char *option = spec->options[i];
            size_t length = strlen(NAMES[j]);
            if (strncasecmp(option, NAMES[j], length) == 0 &&
                strtol(option + length, NULL, 10) != values[j])
                return error_set(
                    error, "option.%.40s does not fit the board; use -size and -connect", option);
        }
    return true;
}

static bool complete_match(Options *options, Error *error) {
    static char implied_path[PATH_MAX + sizeof ".state"];
    const char *pgn = options->pgn_path;
    if (!options->state_path && pgn && path_is_regular(pgn)) {
        snprintf(implied_path, sizeof implied_path, "%s.state", pgn);
        options->state_path = implied_path;
        options->state_is_implied = true;
    }
    if (!options->state_path && (options->resume || options->plan.shard.count > 1))
        return error_set(error, "%s needs -state or -pgnout",
                         options->resume ? "-resume" : "-shard");
    if (!options->judge.has_limit) options->judge.nodes = DEFAULT_JUDGE_NODES;
    for (int i = 0; i < options->plan.entrant_count; i++)
        if (!check_board_options(&options->engines[i], options->plan.geometry, error)) return false;
    return check_board_options(&options->judge, options->plan.geometry, error) &&
           plan_check(&options->plan, error);
}

bool options_parse(Options *options, int count, char **arguments, Error *error) {
    *options = (Options){
        .plan = {.geometry = STANDARD_GEOMETRY, .games = 2, .rounds = 1, .shard = {0, 1}},
        .concurrency = 1,
        .rating_interval = 1,
    };
    if (count < 2) return plan_check(&options->plan, error);
    engine_spec_init(&options->judge, locate_engine(arguments[0]));
    EngineSpec each = options->judge;
    if (!read_ahead(options, &each, ++arguments, error)) return false;
    if (options->task == TASK_HELP || options->task == TASK_VERSION) return true;

    while (*arguments) {
        const char *typed = *arguments;
        Clause clause = flags_next_clause(&arguments);
        if (!read_clause(&clause, options, &each, error))
            return error_prefix(error, "%.60s", typed);
        if (options->task == TASK_MERGE && !is(&clause, "-merge") && !is(&clause, "-pgnout") &&
            !is(&clause, "-jsonout"))
            return error_set(error, "-merge takes only -pgnout and -jsonout, not %s", typed);
    }
    return (options->task == TASK_MERGE || complete_match(options, error)) &&
           check_outputs_differ(options, error);
}
