#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "base/version.h"
#include "cli/bench.h"
#include "cli/book.h"
#include "cli/prove.h"
#include "cli/solve.h"
#include "cli/usage.h"
#include "protocol/stdio_driver.h"

typedef struct {
    const char *name, *purpose;
    int (*run)(Engine *engine, int argc, char **argv);
} Subcommand;

static const Subcommand SUBCOMMANDS[] = {
    {"solve", "score positions, one a line", solve_run},
    {"bench", "time the solver on a fixed set of positions", bench_run},
    {"book", "build, merge, verify or describe an opening book", book_run},
    {"prove", "solve a big board in jobs, and check the proof", prove_run},
};
enum { SUBCOMMAND_COUNT = sizeof SUBCOMMANDS / sizeof *SUBCOMMANDS };

static void print_help(void) {
    puts("Usage: " PROGRAM_NAME " [SUBCOMMAND [OPTION...]]\n"
         "\n"
         "An exact Connect Four engine. With no arguments it speaks UCI or UGI on stdin\n"
         "and stdout; type 'help' there for the commands.\n"
         "\n"
         "Subcommands, each with its own --help:");
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        printf("  %-12s%s\n", SUBCOMMANDS[i].name, SUBCOMMANDS[i].purpose);
    puts("\n"
         "Options:\n"
         "  -h, --help  print this help\n"
         "  --version   print the version\n"
         "\n"
         "Examples:\n"
         "  printf 'position startpos moves 4 4 5 3\\ngo\\n' | " PROGRAM_NAME "\n"
         "  echo 4453 | " PROGRAM_NAME " solve -a\n"
         "\n"
         "Exit status: 0 done, 1 bad input or a failure, 2 wrong usage.");
}

static int run(Engine *engine, int argc, char **argv) {
    if (argc < 2) {
        stdio_driver_run(engine);
        return EXIT_SUCCESS;
    }
    const char *word = argv[1];
    for (int i = 0; i < SUBCOMMAND_COUNT; i++)
        if (strcmp(word, SUBCOMMANDS[i].name) == 0)
            return SUBCOMMANDS[i].run(engine, argc - 1, argv + 1);

    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help();
    } else if (strcmp(word, "--version") == 0) {
        puts(PROGRAM_NAME " " FOURFOLD_VERSION);
    } else {
        Error error;
        error_set(&error, "unknown %s '%.40s'", *word == '-' ? "option" : "subcommand", word);
        return usage_refuse(NULL, &error);
    }
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    program_init(PROGRAM_NAME, program_die_of);
    Engine *engine = engine_create();
    if (!engine) system_fail("out of memory");
    int status = run(engine, argc, argv);
    system_flush();
    engine_destroy(engine);
    return status;
}
