#include "match/engine_spec.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/codingame.h"
#include "match/hash.h"
#include "match/setting.h"

#define OPTION_PREFIX "option."

void engine_spec_init(EngineSpec *spec, const char *own_engine) {
    *spec = (EngineSpec){
        .own_engine = own_engine, .python = "python3", .reads_fen = true, .margin = -1};
}

static bool read_command(const Flag *flag, const Clause *clause, Error *error) {
    return **clause->words ? flag_read_text(flag, clause, error) : error_set(error, "cmd is empty");
}

static bool read_folder(const Flag *flag, const Clause *clause, Error *error) {
    EngineSpec *spec = flag->target;
    spec->folder = *clause->words;
    struct stat status;
    if (!realpath(spec->folder, spec->full_folder) || stat(spec->folder, &status) < 0)
        return error_set(error, "dir=%s: %s", spec->folder, strerror(errno));
    return S_ISDIR(status.st_mode) || error_set(error, "dir=%s is not a folder", spec->folder);
}

static bool add_argument(EngineSpec *spec, const char *argument, Error *error) {
    if (spec->argument_count == MAX_ARGUMENTS)
        return error_set(error, "an engine takes at most %d arguments", MAX_ARGUMENTS);
    spec->arguments[spec->argument_count++] = argument;
    return true;
}

static bool read_argument(const Flag *flag, const Clause *clause, Error *error) {
    return add_argument(flag->target, *clause->words, error);
}

/* Splits the text in place, at spaces outside quotation marks. Nothing is expanded. */
static bool read_arguments(const Flag *flag, const Clause *clause, Error *error) {
    for (char *from = *clause->words; *(from += strspn(from, TEXT_SPACES));) {
        char *word = from, *to = from, quote = '\0';
        for (; *from && (quote || !strchr(TEXT_SPACES, *from)); from++) {
            if (*from == quote)
                quote = '\0';
            else if (!quote && (*from == '"' || *from == '\''))
                quote = *from;
            else
                *to++ = *from;
        }
        if (quote) return error_set(error, "args lacks a closing %c", quote);
        if (*from) from++;
        *to = '\0';
        if (!add_argument(flag->target, word, error)) return false;
    }
    return true;
}

static bool read_name(const Flag *flag, const Clause *clause, Error *error) {
    if (!**clause->words || strlen(*clause->words) >= ENGINE_NAME_SIZE)
        return error_set(error, "a name has 1 to %d bytes", ENGINE_NAME_SIZE - 1);
    return flag_read_text(flag, clause, error);
}

static bool read_time(const Flag *flag, const Clause *clause, Error *error) {
    EngineSpec *spec = flag->target;
    spec->has_time = true;
    if (strcmp(flag->name, "tc") == 0)
        return time_control_parse(&spec->time, *clause->words, error);
    spec->time = (TimeControl){0};
    return setting_to_time(*clause->words, "st", 0.001, &spec->time.per_move, error);
}

static bool read_option(const Flag *flag, const Clause *clause, Error *error) {
    EngineSpec *spec = flag->target;
    const char *word = *clause->words;
    if (strncmp(word, OPTION_PREFIX, strlen(OPTION_PREFIX)) != 0)
        return strchr(word, '=')
                   ? error_set(error, "unknown setting '%.60s'", word)
                   : error_set(error, "'%.200s' is not KEY=VALUE; a program goes in cmd=", word);
    const char *option = word + strlen(OPTION_PREFIX);
    if (!*option || *option == '=') return error_set(error, "an option is option.NAME=VALUE");
    if (strpbrk(option, "\r\n")) /* the rest would be a command of its own */
        return error_set(error, "option.%.40s holds a line break", option);
    if (strlen(option) > MAX_OPTION_LENGTH)
        return error_set(error, "option.%.40s is over %d bytes long", option, MAX_OPTION_LENGTH);
    if (spec->option_count == MAX_OPTIONS)
        return error_set(error, "an engine takes at most %d options", MAX_OPTIONS);
    spec->options[spec->option_count++] = option;
    return true;
}

bool engine_spec_read(EngineSpec *spec, const Clause *clause, Error *error) {
    const Flag settings[] = {
        {"cmd", FLAG_WITH(read_command, &spec->command)},
        {"arg", FLAG_WITH(read_argument, spec)},
        {"args", FLAG_WITH(read_arguments, spec)},
        {"dir", FLAG_WITH(read_folder, spec)},
        {"restart", SETTING_CHOICE(&spec->restart, "off|on|auto")},
        {"name", FLAG_WITH(read_name, &spec->name)},
        {"proto", SETTING_CHOICE(&spec->protocol, "uci|ugi|codingame|kaggle")},
        {"python", FLAG_TEXT(&spec->python)},
        {"board", SETTING_SWITCH(&spec->reads_board)},
        {"notation", SETTING_CHOICE(&spec->notation, "digits|letters|drops")},
        {"fen", SETTING_SWITCH(&spec->reads_fen)},
        {"clock", SETTING_EITHER(&spec->ignores_clock, "full|movetime")},
        {"tc", FLAG_WITH(read_time, spec)},
        {"st", FLAG_WITH(read_time, spec)},
        {"first", SETTING_TIME(&spec->first)},
        {"depth", FLAG_LONG(&spec->depth, 1, 1000)},
        {"nodes", FLAG_LONG(&spec->nodes, 1, LLONG_MAX)},
        {"timemargin", FLAG_INT(&spec->margin, 0, INT_MAX)},
        {"timeout", SETTING_TIME(&spec->timeout)},
        {NULL, FLAG_WITH(read_option, spec)},
    };
    return settings_apply(settings, clause, error);
}

static bool complete_bot(EngineSpec *spec, Error *error) {
    static const TimeControl KAGGLE_TIME = {.per_move = 2 * SECOND, .base = 60 * SECOND};
    bool is_kaggle = spec->protocol == SPEAKS_KAGGLE;
    if (!spec->command) return error_set(error, "a bot needs cmd=");
    spec->restart = RESTART_ON;
    spec->notation = SENDS_DIGITS;
    spec->depth = spec->nodes = spec->option_count = 0; /* those of -each are for the others */
    if (is_kaggle && !spec->timeout) spec->timeout = KAGGLE_TIME.base; /* for its imports */
    if (spec->has_time) return true;
    spec->has_time = true;
    spec->time =
        is_kaggle ? KAGGLE_TIME : (TimeControl){.per_move = CODINGAME_MILLISECONDS * MILLISECOND};
    if (!is_kaggle && !spec->first) spec->first = CODINGAME_FIRST_MILLISECONDS * MILLISECOND;
    return true;
}

const char *engine_spec_file_name(const EngineSpec *spec) {
    const char *path = spec->command ? spec->command : spec->own_engine;
    for (int i = spec->command ? spec->argument_count : 0; i--;)
        if (*spec->arguments[i] != '-' && strchr(spec->arguments[i], '.'))
            path = spec->arguments[i];
    const char *slash = strrchr(path, '/');
    return slash && slash[1] ? slash + 1 : path;
}

bool engine_spec_complete(EngineSpec *spec, Error *error) {
    if (engine_spec_is_bot(spec)) return complete_bot(spec, error);
    return spec->protocol != SPEAKS_UGI || !spec->depth || !spec->nodes ||
           error_set(error,
                     "a search in UGI has one kind of limit; give depth= or nodes=, not both");
}

const char *engine_spec_program(const EngineSpec *spec, char path[PATH_MAX]) {
    if (!spec->command) return spec->own_engine;
    if (!spec->folder || *spec->command == '/') return spec->command;
    struct stat status;
    if (snprintf(path, PATH_MAX, "%s/%s", spec->full_folder, spec->command) >= PATH_MAX)
        return spec->command;
    bool is_there = stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
    return is_there || strchr(spec->command, '/') ? path : spec->command;
}

const char *engine_spec_find_option(const EngineSpec *spec, const char *name, int *number) {
    size_t length = strlen(name);
    for (int i = spec->option_count - 1; i >= 0; i--) {
        const char *option = spec->options[i];
        if (strncasecmp(option, name, length) != 0 || option[length] != '=') continue;
        *number = (int)strtol(option + length + 1, NULL, 10);
        return option;
    }
    return NULL;
}

Microseconds engine_spec_margin(const EngineSpec *spec, TimeControl time) {
    if (spec->margin >= 0) return spec->margin * MILLISECOND;
    if (engine_spec_is_bot(spec)) return 10 * MILLISECOND; /* for the pipes */
    /* `movetime` asks for all of the time, so the answer is bound to come after it. */
    return time.per_move ? 200 * MILLISECOND : 0;
}

Microseconds engine_spec_answer_timeout(const EngineSpec *spec) {
    return spec->timeout ? spec->timeout : 10 * SECOND;
}

Microseconds engine_spec_move_timeout(const EngineSpec *spec) {
    return spec->timeout ? spec->timeout : 60 * SECOND;
}

uint64_t engine_spec_fingerprint(const EngineSpec *spec) {
    const long long numbers[] = {spec->argument_count, spec->protocol,     spec->notation,
                                 !spec->ignores_clock, spec->depth,        spec->nodes,
                                 spec->margin,         spec->time.base,    spec->time.increment,
                                 spec->time.moves,     spec->time.per_move};
    uint64_t hash = hash_text(0, spec->command ? spec->command : "");
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        hash = hash_add(hash, (uint64_t)numbers[i]);
    for (int i = 0; i < spec->argument_count; i++) hash = hash_text(hash, spec->arguments[i]);
    for (int i = 0; i < spec->option_count; i++) hash = hash_text(hash, spec->options[i]);
    /* Only if they are set, since saved matches have fingerprints without them. */
    if (spec->first) hash = hash_add(hash_text(hash, "first"), (uint64_t)spec->first);
    if (spec->folder) hash = hash_text(hash_text(hash, "dir"), spec->folder);
    return spec->restart == RESTART_ON ? hash_text(hash, "restart") : hash;
}
