#include "cli/usage.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/system.h"

int usage_refuse(const char *subcommand, const Error *error) {
    fprintf(stderr, PROGRAM_NAME ": %s\nTry '" PROGRAM_NAME " %s%s--help'.\n", error->text,
            subcommand ? subcommand : "", subcommand ? " " : "");
    return EXIT_USAGE;
}

static bool print_help(const Flag *flag, const Clause *clause UNUSED, Error *error UNUSED) {
    enum { PURPOSE_COLUMN = 20 };
    const Usage *usage = flag->target;
    printf("%s\nOptions:\n", usage->introduction);
    flags_print(usage->flags, PURPOSE_COLUMN);
    printf("\nExamples:\n%s", usage->examples);
    system_flush();
    exit(EXIT_SUCCESS);
}

char **usage_parse(Usage *usage, int argc, char **argv) {
    Flag *end = usage->flags;
    while (end->read) end++;
    *end = (Flag){"--help", NULL, "print this help", FLAG_WITH(print_help, usage), .letter = 'h'};
    Error error;
    char **operands = flags_parse_gnu(usage->flags, argc, argv, &error);
    if (!operands) exit(usage_refuse(argv[0], &error));
    return operands;
}

static bool read_kernel(const Flag *flag, const Clause *clause, Error *error) {
    return engine_set_kernel(flag->target, *clause->words, error);
}

Flag usage_kernel_flag(Engine *engine) {
    return (Flag){"--kernel", "NAME", "auto (default), portable, avx2, avx512 or neon",
                  FLAG_WITH(read_kernel, engine)};
}
