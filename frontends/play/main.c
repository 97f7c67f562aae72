/* The terminal game. It holds no search: every move and judgement comes from an engine. */
#include <stdlib.h>

#include "base/program.h"
#include "common/children.h"
#include "common/output.h"
#include "play/game_file.h"
#include "play/review_view.h"
#include "play/table.h"

static bool fail(const Error *error) {
    output_flush();
    fprintf(stderr, "fourfold: %s\n", error->text);
    return false;
}

/* The command line overrides what the file says. */
static Setup merged_setup(const Options *options, const SavedGame *saved) {
    Setup setup = options->setup;
    setup_fill(&setup, saved->setup);
    setup_fill_defaults(&setup);
    return setup;
}

static bool read_start(const Options *options, SavedGame *start, Error *error) {
    if (options->load) return game_file_load(options->load, options, start, error);
    *start = (SavedGame){0};
    return pasted_parse(&start->game, options->moves ? options->moves : "", options->paste,
                        error) ||
           error_prefix(error, "--moves");
}

static bool play(Table *table) {
    SavedGame start;
    Error error;
    if (!read_start(&table->options, &start, &error)) return fail(&error);
    table_set_game(table, &start.game, merged_setup(&table->options, &start));

    const Board *board = &table->game.board;
    Step step = table_play(table, &error);
    char how_to_resume[LAST_WORDS_SIZE];
    table_format_how_to_resume(table, how_to_resume);
    if (step == STEP_FAILED) {
        fail(&error);
        fputs(how_to_resume, stderr);
        return false;
    }
    if (board->result != RESULT_NONE)
        printf("Thanks for playing!\n");
    else if (board->ply > 0)
        fputs(how_to_resume, stdout);
    return true;
}

static bool review_game(Table *table, const SavedGame *saved, long long number, Error *error) {
    View view = merged_setup(&table->options, saved).view;
    if (number > 1) printf("\n");
    if (number > 0) {
        printf("Game %lld", number);
        if (*saved->white && *saved->black)
            printf(": %s (%s) against %s (%s)", saved->white, disc_symbol(view.first), saved->black,
                   disc_symbol(view_disc(&view, PLAYER_SECOND)));
        printf("%s%s\n", *saved->result ? ", " : "", saved->result);
    }
    Review review;
    if (!review_make(&review, &table->adviser, &saved->game, error)) return false;
    review_print(&review, &view);
    return output_check(error);
}

/* Goes on past a bad game, but not past a failing engine. */
static bool review_file(Table *table) {
    GameFile file;
    SavedGame saved;
    Error error;
    if (!game_file_open(&file, table->options.load, &table->options, &error)) return fail(&error);
    bool all_good = true;
    for (ReadStatus status; (status = game_file_next(&file, &saved, &error)) != READ_END;) {
        if (status == READ_OK && review_game(table, &saved, file.count, &error)) continue;
        all_good = fail(&error);
        if (status != READ_REFUSED) break;
    }
    game_file_close(&file);
    return all_good;
}

static bool review_moves(Table *table) {
    SavedGame saved;
    Error error;
    return (read_start(&table->options, &saved, &error) && review_game(table, &saved, 0, &error)) ||
           fail(&error);
}

static bool run(Table *table) {
    Error error;
    if (!children_init("fourfold", &error)) return fail(&error);
    table_init(table);
    if (!table->options.review) return play(table);
    bool reviewed = table->options.load ? review_file(table) : review_moves(table);
    computer_stop(&table->adviser);
    return reviewed;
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
    if (!table.options.is_answered && !run(&table)) return EXIT_FAILURE;
    return output_check(&error) || fail(&error) ? EXIT_SUCCESS : EXIT_FAILURE;
}
