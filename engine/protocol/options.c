#include "protocol/options.h"

#include <string.h>
#include <strings.h>

#include "base/program.h"
#include "base/text.h"
#include "game/geometry.h"
#include "notation/notation.h"
#include "protocol/reply.h"

typedef enum { OPTION_SPIN, OPTION_CHECK, OPTION_COMBO, OPTION_BUTTON, OPTION_STRING } OptionType;

/* Every value but a string is a number: that of a check or a combo is the index of its choice. */
typedef struct {
    const char *name;
    OptionType type;
    bool (*apply)(Session *session, long long value, Error *error); /* may be NULL */
    long long initial, least, most;
    size_t field; /* the offset of the int in which the session keeps it, or 0 */
    const char *const *choices;
    const char *initial_string;
    bool (*apply_string)(Session *session, const char *value, Error *error);
} Option;

#define NO_STRING "<empty>"
#define FIRST_NAME "X"
#define SECOND_NAME "O"
#define KEPT_IN(name) .field = offsetof(Session, name)

static const char *const TRUTHS[] = {"false", "true", NULL};
static const char *const NOTATIONS[] = {
    [NOTATION_DIGITS] = "digits", [NOTATION_LETTERS] = "letters", NULL};
static const char *const KERNELS[] = {"auto", "portable", "avx2", "avx512", "neon", NULL};

static bool set_hash(Session *session, long long value, Error *error) {
    return engine_set_hash(session->engine, (size_t)value, error);
}

static bool set_threads(Session *session, long long value, Error *error) {
    return engine_set_threads(session->engine, (int)value, error);
}

static bool set_kernel(Session *session, long long value, Error *error) {
    return engine_set_kernel(session->engine, KERNELS[value], error);
}

/* The others may yet change to suit this one, so only `position` checks them together. */
static bool change_board(Session *session, long long value UNUSED, Error *error UNUSED) {
    session->no_position = "the board has changed; send a position for it";
    return true;
}

static bool set_swap_rule(Session *session, const char *value, Error *error) {
    if (!swap_parse_rule(&session->swap_after, value, "SwapAfter", error)) return false;
    if (!swap_adopt_rule(&session->game, session->swap_after, &(Error){0}))
        session->no_position = "its swap does not fit the new rule; send a position";
    return true;
}

static bool set_own_book(Session *session, long long value, Error *error UNUSED) {
    session->own_book_is_set = true;
    engine_use_book(session->engine, value);
    return true;
}

static bool set_book_file(Session *session, const char *path, Error *error) {
    bool built_in = !*path || strcmp(path, NO_STRING) == 0;
    return engine_load_book(session->engine, built_in ? NULL : path, error);
}

static bool set_name(char *name, const char *value, Error *error) {
    if (!*value || strlen(value) > MAX_NAME_LENGTH)
        return error_set(error, "a name must have 1 to %d bytes", MAX_NAME_LENGTH);
    text_copy_printable(name, MAX_NAME_LENGTH + 1, value);
    return true;
}

static bool set_first_name(Session *session, const char *value, Error *error) {
    return set_name(session->names[0], value, error);
}

static bool set_second_name(Session *session, const char *value, Error *error) {
    return set_name(session->names[1], value, error);
}

static bool clear_hash(Session *session, long long value UNUSED, Error *error UNUSED) {
    engine_clear(session->engine);
    return true;
}

static const Option OPTIONS[] = {
    {"Hash", OPTION_SPIN, set_hash, .initial = DEFAULT_HASH_MIB, .least = 1, .most = MAX_HASH_MIB},
    {"Threads", OPTION_SPIN, set_threads, .initial = 1, .least = 1, .most = MAX_THREADS},
    {"MultiPV", OPTION_SPIN, KEPT_IN(lines), .initial = 1, .least = 1, .most = MAX_SIDE},
    {"OwnBook", OPTION_CHECK, set_own_book, .choices = TRUTHS},
    {"BookFile", OPTION_STRING, .initial_string = NO_STRING, .apply_string = set_book_file},
    {"Level", OPTION_SPIN, KEPT_IN(level), .initial = FULL_LEVEL, .least = 1, .most = FULL_LEVEL},
    {"Seed", OPTION_SPIN, KEPT_IN(seed), .most = INT32_MAX},
    {"Width", OPTION_SPIN, change_board, KEPT_IN(geometry.width), .initial = 7, .least = MIN_SIDE,
     .most = MAX_SIDE},
    {"Height", OPTION_SPIN, change_board, KEPT_IN(geometry.height), .initial = 6, .least = MIN_SIDE,
     .most = MAX_SIDE},
    {"Connect", OPTION_SPIN, change_board, KEPT_IN(geometry.connect), .initial = 4,
     .least = MIN_CONNECT, .most = MAX_CONNECT},
    {"SwapAfter", OPTION_SPIN, .most = MAX_SWAP_AFTER, .apply_string = set_swap_rule},
    {"Notation", OPTION_COMBO, KEPT_IN(notation), .choices = NOTATIONS},
    {"Move Overhead", OPTION_SPIN, KEPT_IN(move_overhead), .initial = 10, .most = 10000},
    {"Ponder", OPTION_CHECK, KEPT_IN(ponder), .choices = TRUTHS},
    {"Clear Hash", OPTION_BUTTON, .apply = clear_hash},
    {"Kernel", OPTION_COMBO, set_kernel, .choices = KERNELS},
    {"FirstName", OPTION_STRING, .initial_string = FIRST_NAME, .apply_string = set_first_name},
    {"SecondName", OPTION_STRING, .initial_string = SECOND_NAME, .apply_string = set_second_name},
    {"ColumnNames", OPTION_COMBO, KEPT_IN(column_names), .initial = NOTATION_LETTERS,
     .choices = NOTATIONS},
    {"Details", OPTION_CHECK, KEPT_IN(details), .choices = TRUTHS},
};
static const Option *const OPTIONS_END = OPTIONS + sizeof OPTIONS / sizeof *OPTIONS;

static void keep(Session *session, const Option *option, long long value) {
    if (option->field) *(int *)((char *)session + option->field) = (int)value;
}

void options_init(Session *session) {
    for (const Option *option = OPTIONS; option < OPTIONS_END; option++)
        keep(session, option, option->initial);
    stpcpy(session->names[0], FIRST_NAME);
    stpcpy(session->names[1], SECOND_NAME);
}

/* UGI demands that an engine's own book be off unless asked for. */
static bool book_is_default(const Session *session) { return session->dialect == DIALECT_UCI; }

void options_follow_dialect(Session *session) {
    if (!session->own_book_is_set) engine_use_book(session->engine, book_is_default(session));
}

void options_list(const Session *session) {
    static const char *const TYPES[] = {"spin", "check", "combo", "button", "string"};
    for (const Option *option = OPTIONS; option < OPTIONS_END; option++) {
        Reply line = {0};
        reply_append(&line, "option name %s type %s", option->name, TYPES[option->type]);
        if (option->type == OPTION_SPIN)
            reply_append(&line, " default %lld min %lld max %lld", option->initial, option->least,
                         option->most);
        if (option->type == OPTION_STRING)
            reply_append(&line, " default %s", option->initial_string);
        long long initial =
            option->apply == set_own_book ? book_is_default(session) : option->initial;
        if (option->choices) reply_append(&line, " default %s", option->choices[initial]);
        if (option->choices && option->type == OPTION_COMBO)
            for (const char *const *choice = option->choices; *choice; choice++)
                reply_append(&line, " var %s", *choice);
        reply_send(session, &line);
    }
}

static bool parse_value(const Option *option, const char *text, long long *value, Error *error) {
    if (option->type == OPTION_BUTTON) return true;
    if (!*text) return error_set(error, "%s needs a value", option->name);
    if (!option->choices)
        return text_to_integer(text, option->name, option->least, option->most, value, error);
    *value = text_index(option->choices, text);
    if (*value >= 0) return true;
    Reply choices = {0};
    for (int i = 0; option->choices[i]; i++) {
        const char *joint = i == 0 ? "" : option->choices[i + 1] ? ", " : " or ";
        reply_append(&choices, "%s%s", joint, option->choices[i]);
    }
    return error_set(error, "%s must be %s, not '%.40s'", option->name, choices.text, text);
}

bool options_set(Session *session, char *arguments, Error *error) {
    const char *unknown = text_starts_with_word(arguments, "name") ? NULL : arguments;
    while (*arguments && strcmp(text_take_word(&arguments), "name") != 0) continue;
    if (!*arguments) return error_set(error, "expected 'setoption name NAME value VALUE'");
    reply_unknown_word(session, "setoption", unknown);
    Reply name = {0};
    for (char *word; *(word = text_take_word(&arguments)) && strcmp(word, "value") != 0;)
        reply_append(&name, "%s%s", name.length ? " " : "", word);

    for (const Option *option = OPTIONS; option < OPTIONS_END; option++) {
        if (strcasecmp(option->name, name.text) != 0) continue;
        if (option->apply_string) return option->apply_string(session, arguments, error);
        long long value = 0;
        if (!parse_value(option, arguments, &value, error)) return false;
        keep(session, option, value);
        return !option->apply || option->apply(session, value, error);
    }
    return error_set(error, "unknown option '%.40s'", name.text);
}
