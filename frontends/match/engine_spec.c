#include "match/engine_spec.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "match/hash.h"
#include "match/setting.h"

#define OPTION_PREFIX "option."

void engine_spec_init(EngineSpec *spec, const char *own_engine) {
    *spec = (EngineSpec){
        .own_engine = own_engine, .reads_fen = true, .reads_clock = true, .margin = -1};
}

static bool add_option(EngineSpec *spec, const char *option, Error *error) {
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

static bool add_argument(EngineSpec *spec, const char *argument, Error *error) {
    if (spec->argument_count == MAX_ARGUMENTS)
        return error_set(error, "an engine takes at most %d arguments", MAX_ARGUMENTS);
    spec->arguments[spec->argument_count++] = argument;
    return true;
}

bool engine_spec_set(EngineSpec *spec, const char *word, Error *error) {
    const char *value;
    int choice = 0;
    bool ok;
    if (strncmp(word, OPTION_PREFIX, strlen(OPTION_PREFIX)) == 0) {
        ok = add_option(spec, word + strlen(OPTION_PREFIX), error);
    } else if ((value = setting_value(word, "arg"))) {
        ok = add_argument(spec, value, error);
    } else if ((value = setting_value(word, "cmd"))) {
        spec->command = value;
        ok = *value || error_set(error, "cmd is empty");
    } else if ((value = setting_value(word, "name"))) {
        spec->name = value;
        ok = (*value && strlen(value) < ENGINE_NAME_SIZE) ||
             error_set(error, "a name has 1 to %d bytes", ENGINE_NAME_SIZE - 1);
    } else if ((value = setting_value(word, "proto"))) {
        ok = setting_to_choice(value, "proto", "uci|ugi", &choice, error);
        spec->dialect = choice ? DIALECT_UGI : DIALECT_UCI;
    } else if ((value = setting_value(word, "notation"))) {
        ok = setting_to_choice(value, "notation", "digits|letters", &choice, error);
        spec->notation = choice ? NOTATION_LETTERS : NOTATION_DIGITS;
    } else if ((value = setting_value(word, "fen"))) {
        ok = setting_to_switch(value, "fen", &spec->reads_fen, error);
    } else if ((value = setting_value(word, "clock"))) {
        ok = setting_to_choice(value, "clock", "full|movetime", &choice, error);
        spec->reads_clock = choice == 0;
    } else if ((value = setting_value(word, "tc"))) {
        ok = spec->has_limit = time_control_parse(&spec->time, value, error);
    } else if ((value = setting_value(word, "st"))) {
        spec->time = (TimeControl){0};
        ok = spec->has_limit = setting_to_time(value, "st", 0.001, &spec->time.per_move, error);
    } else if ((value = setting_value(word, "depth"))) {
        ok = spec->has_limit = text_to_integer(value, "depth", 1, 1000, &spec->depth, error);
    } else if ((value = setting_value(word, "nodes"))) {
        ok = spec->has_limit = text_to_integer(value, "nodes", 1, LLONG_MAX, &spec->nodes, error);
    } else if ((value = setting_value(word, "timemargin"))) {
        ok = setting_to_int(value, "timemargin", 0, INT_MAX, &spec->margin, error);
    } else if ((value = setting_value(word, "timeout"))) {
        ok = setting_to_time(value, "timeout", 0.001, &spec->timeout, error);
    } else if (strchr(word, '=')) {
        ok = error_set(error, "unknown setting '%.60s'", word);
    } else {
        ok = error_set(error, "'%.200s' is not KEY=VALUE; a program goes in cmd=", word);
    }
    return ok;
}

Microseconds engine_spec_margin(const EngineSpec *spec) {
    if (spec->margin >= 0) return spec->margin * MILLISECOND;
    /* `movetime` asks for all of the time, so the answer is bound to come after it. */
    return spec->time.per_move ? 200 * MILLISECOND : 0;
}

Microseconds engine_spec_answer_timeout(const EngineSpec *spec) {
    return spec->timeout ? spec->timeout : 10 * SECOND;
}

Microseconds engine_spec_move_timeout(const EngineSpec *spec) {
    return spec->timeout ? spec->timeout : 60 * SECOND;
}

uint64_t engine_spec_fingerprint(const EngineSpec *spec) {
    const long long numbers[] = {spec->argument_count, spec->dialect,      spec->notation,
                                 spec->reads_clock,    spec->depth,        spec->nodes,
                                 spec->margin,         spec->time.base,    spec->time.increment,
                                 spec->time.moves,     spec->time.per_move};
    uint64_t hash = hash_text(0, spec->command ? spec->command : "");
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        hash = hash_add(hash, (uint64_t)numbers[i]);
    for (int i = 0; i < spec->argument_count; i++) hash = hash_text(hash, spec->arguments[i]);
    for (int i = 0; i < spec->option_count; i++) hash = hash_text(hash, spec->options[i]);
    return hash;
}
