#include "base/flags.h"

#include <getopt.h>
#include <stdio.h>
#include <string.h>

/* getopt_long() returns a long option as its index plus LONG_OPTION, clear of all letters. */
enum { MAX_FLAGS = 32, LONG_OPTION = 256 };

bool flag_read_switch(const Flag *flag, const Clause *clause, Error *error) {
    (void)clause, (void)error;
    return *(bool *)flag->target = true;
}

bool flag_read_text(const Flag *flag, const Clause *clause, Error *error) {
    (void)error;
    *(const char **)flag->target = *clause->words;
    return true;
}

bool flag_read_long(const Flag *flag, const Clause *clause, Error *error) {
    return text_to_integer(*clause->words, clause->name, flag->least, flag->most, flag->target,
                           error);
}

bool flag_read_int(const Flag *flag, const Clause *clause, Error *error) {
    long long value;
    if (!text_to_integer(*clause->words, clause->name, flag->least, flag->most, &value, error))
        return false;
    *(int *)flag->target = (int)value;
    return true;
}

bool flag_read_shard(const Flag *flag, const Clause *clause, Error *error) {
    return text_to_shard(*clause->words, flag->target, error);
}

bool flag_refuse(const Clause *clause, const char *choices, Error *error) {
    return error_set(error, "%s must be %s, not '%.40s'", clause->name, choices, *clause->words);
}

static bool apply(Flag *flag, char *value, Error *error) {
    flag->given = true;
    return flag->read(flag, &(Clause){flag->name, &value, value != NULL}, error);
}

static Flag *find(Flag *flags, const char *name, size_t length) {
    for (; flags->read; flags++)
        if (strncmp(name, flags->name, length) == 0 && !flags->name[length]) return flags;
    return NULL;
}

static bool apply_gnu(Flag *flags, int code, char **argv, Error *error) {
    for (int i = 0; flags[i].read; i++)
        if (code == LONG_OPTION + i || code == flags[i].letter)
            return apply(&flags[i], optarg, error);
    if (code == ':') return error_set(error, "%.40s needs a value", argv[optind - 1]);
    if (optopt > 0 && optopt < LONG_OPTION) return error_set(error, "unknown option '-%c'", optopt);
    return error_set(error, "unknown option '%.40s'", argv[optind - 1]);
}

char **flags_parse_gnu(Flag *flags, int argc, char **argv, Error *error) {
    char letters[2 * MAX_FLAGS + 2] = ":", *letter = letters + 1;
    struct option names[MAX_FLAGS + 1] = {{0}}, *name = names;
    for (int i = 0; i < MAX_FLAGS && flags[i].read; i++) {
        const Flag *flag = &flags[i];
        if (flag->letter) *letter++ = flag->letter;
        if (flag->letter && flag->value) *letter++ = ':';
        int takes = flag->value ? required_argument : no_argument;
        if (flag->name[1] == '-')
            *name++ = (struct option){flag->name + 2, takes, NULL, LONG_OPTION + i};
    }
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;)
        if (!apply_gnu(flags, code, argv, error)) return NULL;
    return argv + optind;
}

bool flags_parse_exact(Flag *flags, char **arguments, Error *error) {
    for (; *arguments; arguments++) {
        char *equals = *arguments + strcspn(*arguments, "=");
        Flag *flag = find(flags, *arguments, (size_t)(equals - *arguments));
        if (!flag) return error_set(error, "unknown option '%.40s'", *arguments);
        if (*equals && !flag->value) return error_set(error, "%s takes no value", flag->name);
        char *value = *equals ? equals + 1 : flag->value ? *++arguments : NULL;
        if (flag->value && !value) return error_set(error, "%s needs a value", flag->name);
        if (!apply(flag, value, error)) return false;
    }
    return true;
}

static bool is_flag(const char *word) { return word[0] == '-' && !strchr(TEXT_DIGITS, word[1]); }

Clause flags_next_clause(char ***arguments) {
    const char *name = **arguments;
    Clause clause = {name + (strncmp(name, "--", 2) == 0 && name[2]), ++*arguments, 0};
    for (; **arguments && !is_flag(**arguments); ++*arguments) clause.count++;
    return clause;
}

bool flags_apply_clause(Flag *flags, Clause clause, Error *error) {
    Flag *flag = find(flags, clause.name, strlen(clause.name));
    if (!flag) return error_set(error, "unknown flag");
    int count = !flag->value ? 0 : strcmp(flag->value, "...") == 0 ? clause.count : 1;
    if (clause.count > count) return error_set(error, "unexpected '%.60s'", clause.words[count]);
    if (clause.count < count) return error_set(error, "the value is missing");
    flag->given = true;
    clause.name = "the value";
    return flag->read(flag, &clause, error);
}

void flags_print(const Flag *flags, int column) {
    for (const Flag *flag = flags; flag->read; flag++) {
        if (!flag->purpose) continue;
        int length = printf("  ");
        if (flag->letter && flag->name[1] == '-') length += printf("-%c, ", flag->letter);
        length += printf("%s %s", flag->name, flag->value ? flag->value : "");
        for (const char *line = flag->purpose; *line; line += *line == '\n', length = 0) {
            int size = (int)strcspn(line, "\n");
            printf("%*s%.*s\n", column - length, "", size, line);
            line += size;
        }
    }
}
