#include "cli/usage.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

/* getopt_long() returns a long option as its index plus this, clear of all letters. */
enum { LONG_OPTION = 256 };

static const UsageFlag HELP = {'h', "help", NULL, "print this help"};

int usage_refuse(const char *subcommand, const Error *error) {
    fprintf(stderr, PROGRAM_NAME ": %s\nTry '" PROGRAM_NAME " %s%s--help'.\n", error->text,
            subcommand ? subcommand : "", subcommand ? " " : "");
    return EXIT_USAGE;
}

static void print_flag(const UsageFlag *flag) {
    enum { PURPOSE_COLUMN = 20 };
    int length = printf("  ");
    if (flag->letter) length += printf("-%c%s", flag->letter, flag->name ? ", " : "");
    if (flag->name) length += printf("--%s", flag->name);
    if (flag->value) length += printf(" %s", flag->value);
    printf("%*s%s\n", PURPOSE_COLUMN - length, "", flag->purpose);
}

static _Noreturn void exit_with_help(const Usage *usage) {
    printf("%s\nOptions:\n", usage->introduction);
    for (const UsageFlag *flag = usage->flags; flag->purpose; flag++) print_flag(flag);
    print_flag(&HELP);
    printf("\nExamples:\n%s", usage->examples);
    system_flush();
    exit(EXIT_SUCCESS);
}

static bool apply_option(const Usage *usage, void *settings, int code, char **argv, Error *error) {
    if (code == HELP.letter) exit_with_help(usage);
    for (int i = 0; usage->flags[i].purpose; i++)
        if (code == LONG_OPTION + i || code == usage->flags[i].letter)
            return usage->apply(settings, i, optarg, error);
    if (code == ':') return error_set(error, "%.40s needs a value", argv[optind - 1]);
    if (optopt > 0 && optopt < LONG_OPTION) return error_set(error, "unknown option '-%c'", optopt);
    return error_set(error, "unknown option '%.40s'", argv[optind - 1]);
}

int usage_parse(const Usage *usage, void *settings, int argc, char **argv) {
    char letters[2 * MAX_FLAGS + 3] = {':', HELP.letter}, *letter = letters + 2;
    struct option names[MAX_FLAGS + 2] = {{HELP.name, no_argument, NULL, HELP.letter}};
    struct option *name = names + 1;
    for (int i = 0; usage->flags[i].purpose; i++) {
        const UsageFlag *flag = &usage->flags[i];
        if (flag->letter) *letter++ = flag->letter;
        if (flag->letter && flag->value) *letter++ = ':';
        int takes = flag->value ? required_argument : no_argument;
        if (flag->name) *name++ = (struct option){flag->name, takes, NULL, LONG_OPTION + i};
    }
    Error error;
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;)
        if (!apply_option(usage, settings, code, argv, &error)) exit(usage_refuse(argv[0], &error));
    return optind;
}
