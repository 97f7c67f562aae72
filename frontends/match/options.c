#include "match/options.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/path.h"
#include "base/program.h"
#include "common/codingame.h"
#include "common/locate.h"
#include "game/geometry.h"
#include "match/setting.h"

#define DEFAULT_TIME ((TimeControl){.base = 2 * SECOND, .increment = 50 * MILLISECOND})

static bool is(const Clause *clause, const char *flag) { return strcmp(clause->name, flag) == 0; }

static bool read_file_name(const Flag *flag, const Clause *clause, Error *error) {
    if (!**clause->words) return error_set(error, "the file name is empty");
    return flag_read_text(flag, clause, error);
}

static bool read_path(const Flag *flag, const Clause *clause, Error *error) {
    char *value = setting_value(*clause->words, "file");
    return read_file_name(flag, value ? &(Clause){.words = &value} : clause, error);
}

static bool read_seed(const Flag *flag, const Clause *clause, Error *error) {
    return text_to_integer(*clause->words, "the seed", 0, LLONG_MAX, flag->target, error);
}

static bool read_start(const Flag *flag, const Clause *clause, Error *error) {
    if (!flag_read_int(flag, clause, error)) return false;
    --*(int *)flag->target;
    return true;
}

static bool read_label(const Flag *flag, const Clause *clause, Error *error) {
    if (strlen(*clause->words) >= PLAN_TEXT_SIZE)
        return error_set(error, "the text has over %d bytes", PLAN_TEXT_SIZE - 1);
    text_copy_printable(flag->target, PLAN_TEXT_SIZE, *clause->words);
    return true;
}

static bool read_openings(const Flag *flag, const Clause *clause, Error *error) {
    OpeningSettings *openings = flag->target;
    int ignored;
    const Flag settings[] = {
        {"file", FLAG_WITH(read_file_name, &openings->path)},
        {"format", SETTING_CHOICE(&ignored, "epd|pgn")}, /* the file itself tells */
        {"order", SETTING_EITHER(&openings->shuffled, "sequential|random")},
        {"plies", FLAG_INT(&openings->plies, 1, MAX_CELLS)},
        {"start", FLAG_WITH(read_start, &openings->skipped), .least = 1, .most = 10000000},
        {"seed", FLAG_WITH(read_seed, &openings->seed)},
        {"drawn", SETTING_SWITCH(&openings->drawn_only)},
        {"balanced", SETTING_SWITCH(&openings->balanced_only)},
        {SETTING_NONE_BUT("file=, plies=, order=, start=, seed=, balanced= and drawn=")},
    };
    return settings_apply(settings, clause, error) &&
           (openings->path || openings->plies || error_set(error, "give file= or plies="));
}

static bool read_sprt(const Flag *flag, const Clause *clause, Error *error) {
    Sprt *sprt = flag->target;
    *sprt = (Sprt){.enabled = true, .alpha = 0.05, .beta = 0.05};
    const Flag settings[] = {
        {"elo0", SETTING_REAL(&sprt->elo0, -MAX_ELO, MAX_ELO)},
        {"elo1", SETTING_REAL(&sprt->elo1, -MAX_ELO, MAX_ELO)},
        {"alpha", SETTING_REAL(&sprt->alpha, 0, 1)},
        {"beta", SETTING_REAL(&sprt->beta, 0, 1)},
        {"model", SETTING_EITHER(&sprt->normalized, "logistic|normalized")},
        {SETTING_NONE_BUT("elo0=, elo1=, alpha=, beta= and model=")},
    };
    return settings_apply(settings, clause, error);
}

static bool read_tournament(const Flag *flag, const Clause *clause, Error *error) {
    int kind;
    bool ok = setting_to_choice(*clause->words, clause->name, "gauntlet|roundrobin|round-robin",
                                &kind, error);
    *(bool *)flag->target = kind == 0;
    return ok;
}

static bool read_engine(const Flag *flag, const Clause *clause, Error *error) {
    MatchOptions *options = flag->target;
    if (options->plan.entrant_count == MAX_ENGINES)
        return error_set(error, "a match has at most %d engines", MAX_ENGINES);
    EngineSpec *spec = &options->engines[options->plan.entrant_count++];
    *spec = options->each;
    if (!engine_spec_read(spec, clause, error) || !engine_spec_complete(spec, error)) return false;
    if (!engine_spec_has_limit(spec)) spec->time = DEFAULT_TIME;
    return true;
}

static bool read_judge(const Flag *flag, const Clause *clause, Error *error) {
    MatchOptions *options = flag->target;
    options->judges_games = true;
    return engine_spec_read(&options->judge, clause, error) &&
           (!engine_spec_is_bot(&options->judge) || error_set(error, "a bot gives no proofs")) &&
           engine_spec_complete(&options->judge, error);
}

/* cutechess-cli allows the number of times. */
static bool read_repeat(const Flag *flag UNUSED, const Clause *clause, Error *error) {
    int count = clause->count > 0 && strcmp(*clause->words, "2") == 0;
    return clause->count == count || error_set(error, "unexpected '%.60s'", clause->words[count]);
}

static bool read_merge(const Flag *flag, const Clause *clause, Error *error) {
    *(Clause *)flag->target = *clause;
    return clause->count > 0 || error_set(error, "name the states or PGN files");
}

static bool read_clause(Clause clause, MatchOptions *options, Error *error) {
    Plan *plan = &options->plan;
    bool ignored;
    Flag flags[] = {
        {"-engine", "...", FLAG_WITH(read_engine, options)},
        {"-each", "...", FLAG_SWITCH(&ignored)}, /* see read_ahead */
        {"-judge", "...", FLAG_WITH(read_judge, options)},
        {"-games", "N", FLAG_INT(&plan->games, 1, MAX_GAMES)},
        {"-rounds", "N", FLAG_INT(&plan->rounds, 1, MAX_GAMES)},
        {"-tournament", "KIND", FLAG_WITH(read_tournament, &plan->gauntlet)},
        {"-size", "WxH", FLAG_SIZE(&plan->geometry)},
        {"-connect", "N", FLAG_CONNECT(&plan->geometry)},
        {"-swap", "N", FLAG_SWAP(&plan->swap_after)},
        {"-concurrency", "N", FLAG_INT(&options->concurrency, 1, MAX_CONCURRENCY)},
        {"-openings", "...", FLAG_WITH(read_openings, &options->openings)},
        {"-srand", "N", FLAG_WITH(read_seed, &options->openings.seed)},
        {"-sprt", "...", FLAG_WITH(read_sprt, &plan->sprt)},
        {"-pgnout", "FILE", FLAG_WITH(read_path, &options->pgn_path)},
        {"-jsonout", "FILE", FLAG_WITH(read_path, &options->json_path)},
        {"-htmlout", "FILE", FLAG_WITH(read_path, &options->html_path)},
        {"-event", "NAME", FLAG_WITH(read_label, plan->event)},
        {"-site", "NAME", FLAG_WITH(read_label, plan->site)},
        {"-use-affinity", "...", FLAG_WITH(affinity_read, &options->affinity)},
        {"-suite", "FILE", FLAG_WITH(read_path, &options->suite_path)},
        {"-compliance", FLAG_SWITCH(&ignored)},
        {"-log", "FILE", FLAG_WITH(read_path, &options->log_path)},
        {"-state", "FILE", FLAG_WITH(read_path, &options->state_path)},
        {"-resume", FLAG_SWITCH(&options->resume)},
        {"-shard", "K/N", FLAG_SHARD(&plan->shard)},
        {"-merge", "...", FLAG_WITH(read_merge, &options->merge)},
        {"-ratinginterval", "N", FLAG_INT(&options->rating_interval, 1, MAX_GAMES)},
        {"-repeat", "...", .read = read_repeat},
        {"-recover", FLAG_SWITCH(&ignored)},
        {0},
    };
    return flags_apply_clause(flags, clause, error);
}

/* Reads what bears on the other flags, wherever it stands. */
static bool read_ahead(MatchOptions *options, char **arguments, Error *error) {
    while (*arguments && options->task != TASK_HELP && options->task != TASK_VERSION) {
        Clause clause = flags_next_clause(&arguments);
        if (is(&clause, "-help") || is(&clause, "-h")) options->task = TASK_HELP;
        if (is(&clause, "-version")) options->task = TASK_VERSION;
        if (is(&clause, "-merge")) options->task = TASK_MERGE;
        if (is(&clause, "-suite")) options->task = TASK_SUITE;
        if (is(&clause, "-compliance")) options->task = TASK_COMPLIANCE;
        options->has_size |= is(&clause, "-size");
        options->has_swap |= is(&clause, "-swap");
        if (is(&clause, "-each") && !engine_spec_read(&options->each, &clause, error))
            return error_prefix(error, "-each");
    }
    return true;
}

/* An engine that plays another game than the referee would lose without a word of why. */
static bool check_board_options(const EngineSpec *spec, const Plan *plan, Error *error) {
    static const char *const NAMES[] = {"Width", "Height", "Connect", "SwapAfter"};
    Geometry geometry = plan->geometry;
    const int values[] = {geometry.width, geometry.height, geometry.connect, plan->swap_after};
    if (plan->swap_after && spec->notation == SENDS_DROPS)
        return error_set(error, "notation=drops has no word for a swap");
    for (int i = 0; i < 4; i++) {
        int value;
        const char *option = engine_spec_find_option(spec, NAMES[i], &value);
        if (option && value != values[i])
            return error_set(
                error, "option.%.40s does not fit the game; use -size, -connect and -swap", option);
    }
    return true;
}

/* A bot brings the game of its site. */
static bool check_bot(MatchOptions *options, const EngineSpec *spec, Error *error) {
    Plan *plan = &options->plan;
    if (spec->protocol == SPEAKS_KAGGLE)
        return !plan->swap_after || error_set(error, "a Kaggle agent knows no swap; add -swap 0");
    if (spec->protocol != SPEAKS_CODINGAME) return true;
    if (!geometry_equals(plan->geometry, CODINGAME_BOARD) ||
        plan->swap_after > CODINGAME_SWAP_AFTER)
        return error_set(error, "a CodinGame bot plays lines of four on 9x7, with -swap 1 or 0");
    bool has_openings = options->openings.path || options->openings.plies || options->suite_path;
    return !has_openings || spec->reads_board ||
           error_set(error,
                     "%s cannot be told of an opening, since many CodinGame bots follow only "
                     "the last move; add board=yes if it reads the whole board each turn",
                     spec->name ? spec->name : engine_spec_file_name(spec));
}

static bool check_engines(MatchOptions *options, Error *error) {
    Plan *plan = &options->plan;
    const EngineSpec *end = options->engines + plan->entrant_count;
    for (const EngineSpec *spec = options->engines; spec < end; spec++) {
        if (spec->protocol != SPEAKS_CODINGAME) continue;
        if (!options->has_swap && !options->suite_path) plan->swap_after = CODINGAME_SWAP_AFTER;
        if (!options->has_size)
            plan->geometry =
                (Geometry){CODINGAME_BOARD.width, CODINGAME_BOARD.height, plan->geometry.connect};
    }
    for (const EngineSpec *spec = options->engines; spec < end; spec++)
        if (!check_bot(options, spec, error) || !check_board_options(spec, plan, error))
            return false;
    return check_board_options(&options->judge, plan, error);
}

int options_most_threads(const MatchOptions *options) {
    int most = 1, own;
    for (int i = 0; i < options->plan.entrant_count; i++)
        if (engine_spec_find_option(&options->engines[i], "Threads", &own) && most < own)
            most = own;
    return most;
}

/* Every task but a match takes only some of the flags. */
static bool check_flag(const MatchOptions *options, const Clause *clause, Error *error) {
    static const char *const FLAGS_OF[] = {
        [TASK_MERGE] = "-merge -pgnout -jsonout -htmlout -judge -log -size -connect -event -site ",
        [TASK_SUITE] = "-suite -engine -each -judge -jsonout -log -size -connect ",
        [TASK_COMPLIANCE] = "-compliance -engine -each -log -size -connect -swap "};
    const char *flags = FLAGS_OF[options->task];
    char word[32];
    snprintf(word, sizeof word, "%s ", clause->name);
    if (!flags || strstr(flags, word)) return true;
    int length = (int)strcspn(flags, " ");
    return error_set(error, "%.*s takes only%sand not %s", length, flags, flags + length,
                     clause->name);
}

static bool complete_match(MatchOptions *options, Error *error) {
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
    long long busy = (long long)options->concurrency * options_most_threads(options);
    if (options->affinity.count && busy > options->affinity.count)
        return error_set(error, "-use-affinity has %d processors, and the games need %lld",
                         options->affinity.count, busy);
    return plan_check(&options->plan, error);
}

bool options_parse(MatchOptions *options, int count, char **arguments, Error *error) {
    *options = (MatchOptions){
        .plan = {.geometry = STANDARD_GEOMETRY, .games = 2, .rounds = 1, .shard = {0, 1}},
        .concurrency = 1,
        .rating_interval = 1,
    };
    if (count < 2) return plan_check(&options->plan, error);
    engine_spec_init(&options->judge, locate_engine(arguments[0]));
    options->each = options->judge;
    if (!read_ahead(options, ++arguments, error)) return false;
    if (options->task == TASK_HELP || options->task == TASK_VERSION) return true;

    while (*arguments) {
        const char *typed = *arguments;
        Clause clause = flags_next_clause(&arguments);
        if (!read_clause(clause, options, error)) return error_prefix(error, "%.60s", typed);
        if (!check_flag(options, &clause, error)) return false;
    }
    if (options->task == TASK_MERGE) return true;
    if (!check_engines(options, error)) return false;
    if (options->task == TASK_PLAY) return complete_match(options, error);
    return options->plan.entrant_count > 0 || error_set(error, "name an engine with -engine");
}
