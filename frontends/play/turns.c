#include "play/turns.h"

#include "common/output.h"
#include "play/menu.h"
#include "play/person.h"

static Step computer_turn(Session *session, Error *error) {
    Move move;
    if (!output_check(error) ||
        !computer_choose_move(&session->opponent, &session->game, &move, error))
        return STEP_FAILED;
    say("The computer (%s) played column %s.\n",
        view_name(&session->setup.view, session_disc_to_move(session)),
        view_column(&session->setup.view, move));
    session_make_move(session, move);
    return STEP_GO_ON;
}

static bool start_opponent(Session *session, int level, Error *error) {
    return computer_start_opponent(&session->opponent, session->game.board.geometry, level,
                                   session->seed, error);
}

/* The engine comes first, so that nobody answers a question for a game that cannot be played. */
static Step hold_menu(Session *session, Error *error) {
    Setup *setup = &session->setup;
    if (!start_opponent(session, MAX_LEVEL, error)) return STEP_FAILED;
    bool has_levels = computer_has_levels(&session->opponent);
    bool is_first_choice =
        !setup->person && setup->level == MAX_LEVEL && !session->options.setup.level;
    if (has_levels && is_first_choice) setup->level = BEGINNERS_LEVEL;
    Step step = menu_run(session, has_levels, error);
    computer_stop(&session->opponent);
    session->wants_menu = false;
    return step;
}

static Step introduce_players(Session *session, Error *error) {
    const Setup *setup = &session->setup;
    if (session_is_over(session)) return STEP_GO_ON;
    if (session->wants_menu || (console_is_screen() && !setup->two_players && !setup->person)) {
        Step step = hold_menu(session, error);
        if (step != STEP_GO_ON) return step;
    }
    if (console_is_screen() && session->furthest == 0)
        say("Get %d in a row to win: across, upwards or diagonally.\n\n",
            session->game.board.geometry.connect);
    if (setup->two_players || computer_is_running(&session->opponent)) return STEP_GO_ON;
    if (!start_opponent(session, setup->level, error)) return STEP_FAILED;
    Step step = setup->person ? STEP_GO_ON : person_choose_colour(session, error);
    if (step == STEP_GO_ON && computer_has_levels(&session->opponent) && !console_is_screen())
        say("You are %s (%s), against level %d of %d. Type help for the commands.\n",
            disc_colour(setup->person), disc_symbol(setup->person), setup->level, MAX_LEVEL);
    return step;
}

static void say_result(const Session *session) {
    const View *view = &session->setup.view;
    Disc loser = session_disc_to_move(session);
    if (session->has_resigned) say("%s resigned.\n", view_player(view, loser));
    if (session->game.board.result == RESULT_DRAW)
        say("The game is tied.\n");
    else
        say("%s won.\n", view_player(view, disc_opposite(loser)));
}

static void suggest_level(const Session *session) {
    int level = session->setup.level;
    if (session->game.board.result == RESULT_DRAW || !computer_has_levels(&session->opponent))
        return;
    bool has_lost = session->setup.person == session_disc_to_move(session);
    if (level == (has_lost ? 1 : MAX_LEVEL)) return;
    if (console_is_screen())
        say("\nThat was level %d. For %s game, type menu.\n", level,
            has_lost ? "an easier" : "a harder");
    else if (has_lost)
        say("That was level %d. For an easier game, try: fourfold --level %d\n", level,
            (level + 1) / 2);
}

static Step end_game(Session *session, Error *error) {
    say_result(session);
    suggest_level(session);
    return person_after_game(session, error);
}

/* So that Ctrl-C loses no game. */
static void prepare_last_words(const Session *session) {
    char text[LAST_WORDS_SIZE] = "";
    if (session->game.board.ply > 0 && !session_is_over(session))
        session_format_how_to_resume(session, text);
    program_set_last_words(text);
}

/* What the full screen showed goes with it, so the game is left where it can be seen. */
static void leave_screen(Session *session) {
    console_close();
    session->setup.view.is_screen = false;
    if (session->game.board.ply == 0) return;
    session_show(session);
    if (session_is_over(session)) say_result(session);
}

Step turns_play(Session *session, Error *error) {
    Step step;
    while ((step = introduce_players(session, error)) == STEP_GO_ON) {
        prepare_last_words(session);
        session_show(session);
        if (session_is_over(session))
            step = end_game(session, error);
        else
            step = session_is_computers_turn(session) ? computer_turn(session, error)
                                                      : person_turn(session, error);
        if (step != STEP_GO_ON) break;
    }
    if (console_is_screen()) leave_screen(session);
    computer_stop(&session->opponent);
    computer_stop(&session->adviser);
    return step;
}
