/* The terminal game. It holds no search: the computer's moves come from an engine, over pipes. */
#include <stdlib.h>

#include "common/children.h"
#include "play/table.h"
#include "rules/version.h"

enum { EXIT_USAGE = 2 };

static int fail(const Error *error) {
    fflush(stdout);
    fprintf(stderr, "fourfold: %s\n", error->text);
    return EXIT_FAILURE;
}

static int play(Table *table) {
    const Options *options = &table->options;
    Error error;
    if (!position_parse(&table->game, options->geometry, options->moves, false, &error)) {
        error_prefix(&error, "--moves");
        return fail(&error);
    }
    if (!children_init(ON_SIGNAL_DIE, &error)) return fail(&error);
    console_init(&table->console);

    Step step = table_play(table, &error);
    if (step == STEP_FAILED) {
        fail(&error);
        table_print_how_to_resume(table, stderr);
        return EXIT_FAILURE;
    }
    if (step == STEP_QUIT && table->game.board.ply > 0) table_print_how_to_resume(table, stdout);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    static Table table; /* its line buffers are too large for a small stack */
    Error error;
    if (argc == 0) return EXIT_USAGE;
    if (!options_parse(&table.options, argv, &error)) {
        fail(&error);
        fprintf(stderr, "Try 'fourfold --help'.\n");
        return EXIT_USAGE;
    }
    if (table.options.help)
        options_print_help();
    else if (table.options.version)
        printf("fourfold %s\n", FOURFOLD_VERSION);
    else if (play(&table) != EXIT_SUCCESS)
        return EXIT_FAILURE;
    return console_flush(&error) ? EXIT_SUCCESS : fail(&error);
}
