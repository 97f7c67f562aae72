/* The terminal game. It holds no search: every move and judgement comes from an engine. */
#include <stdlib.h>

#include "base/program.h"
#include "common/children.h"
#include "common/output.h"
#include "import/position_list.h"
#include "play/game_file.h"
#include "play/review/review_view.h"
#include "play/turns.h"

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
    if (options->game) return game_file_pick(options, start, error);
    if (options->load) return game_file_load(options->load, options, start, error);
    Imported position;
    if (!position_from_argument(&position, options->moves ? options->moves : "",
                                options_dialect(options), error))
        return error_prefix(error, "--moves");
    *start = (SavedGame){position.game,
                         .setup.view.first = disc_parse((char[]){position.first_disc, '\0'})};
    return true;
}

static bool play(GameSession *session) {
    SavedGame start = {0};
    Error error;
    int swap_after = session->options.swap_after;
    if (!read_start(&session->options, &start, &error) ||
        (swap_after >= 0 && !swap_adopt_rule(&start.game, swap_after, &error)))
        return fail(&error);
    console_open(!session->options.is_plain && !session->options.setup.view.style);
    session_set_game(session, &start.game, merged_setup(&session->options, &start));
    session->has_resigned = start.has_resigned;
    session->opening_length = start.opening_plies;

    Flow flow = turns_play(session, &error);
    char how_to_resume[LAST_WORDS_SIZE];
    session_format_how_to_resume(session, how_to_resume);
    if (flow == FLOW_FAILED) {
        fail(&error);
        fputs(how_to_resume, stderr);
        return false;
    }
    if (session_is_over(session))
        printf("Thanks for playing!\n");
    else if (session->game.board.ply > 0)
        fputs(how_to_resume, stdout);
    return true;
}

static bool review_game(GameSession *session, const SavedGame *saved, long long number,
                        Error *error) {
    Setup setup = merged_setup(&session->options, saved);
    View view = setup.view;
    Disc whites = view_disc(&view, swap_apply(&saved->game, PLAYER_FIRST));
    if (number > 1 && !session->options.game) printf("\n");
    if (number > 0) {
        printf("Game %lld", number);
        if (*saved->white && *saved->black)
            printf(": %s (%s) against %s (%s)", saved->white, disc_symbol(whites), saved->black,
                   disc_symbol(disc_opposite(whites)));
        printf("%s%s\n", *saved->result ? ", " : "", saved->result);
    }
    Game game = saved->game;
    if (session->options.swap_after >= 0 &&
        !swap_adopt_rule(&game, session->options.swap_after, error))
        return false;
    if (!review_make(&session->review, &session->adviser, &game, saved->opening_plies, &view,
                     error))
        return false;
    review_show(&session->review, setup, true, error);
    return output_check(error);
}

/* Goes on past a bad game, but not past a failing engine. */
static bool review_file(GameSession *session) {
    GameFile file;
    SavedGame saved = {0};
    Error error;
    if (!game_file_open(&file, session->options.load, &session->options, &error))
        return fail(&error);
    bool all_good = true;
    for (ReadStatus status; (status = game_file_next(&file, &saved, &error)) != READ_END;) {
        if (status == READ_OK && review_game(session, &saved, file.count, &error)) continue;
        all_good = fail(&error);
        if (status != READ_REFUSED) break;
    }
    game_file_close(&file);
    return all_good;
}

static bool review_one(GameSession *session) {
    SavedGame saved = {0};
    Error error;
    return (read_start(&session->options, &saved, &error) &&
            review_game(session, &saved, session->options.game, &error)) ||
           fail(&error);
}

static bool run(GameSession *session) {
    Error error;
    if (!children_init("fourfold", &error)) return fail(&error);
    session_init(session);
    if (!session->options.review) return play(session);
    bool reviewed = session->options.load && !session->options.game ? review_file(session)
                                                                    : review_one(session);
    computer_stop(&session->adviser);
    return reviewed;
}

int main(int argc, char **argv) {
    static GameSession session; /* its line buffers are too large for a small stack */
    Error error;
    if (argc == 0) return EXIT_USAGE;
    if (!options_parse(&session.options, argv, &error)) {
        fail(&error);
        fprintf(stderr, "Try 'fourfold --help'.\n");
        return EXIT_USAGE;
    }
    if (!session.options.is_answered && !run(&session)) return EXIT_FAILURE;
    return output_check(&error) || fail(&error) ? EXIT_SUCCESS : EXIT_FAILURE;
}
