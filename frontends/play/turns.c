#include "play/turns.h"

#include "common/output.h"
#include "play/menu.h"
#include "play/person.h"

static Flow computer_turn(GameSession *session, Error *error) {
    Move move;
    if (!output_check(error) ||
        !computer_choose_move(&session->opponent, &session->game, &move, error))
        return FLOW_FAILED;
    const View *view = &session->setup.view;
    Disc own = session_disc_to_act(session), placed = session_disc_to_move(session);
    if (move == SWAP_MOVE)
        say("The computer swapped, so you now play %s.\n", view_name(view, own));
    else if (own != placed)
        say("The computer (%s) placed a disc for %s in column %s.\n", view_name(view, own),
            view_name(view, placed), view_column(view, move));
    else
        say("The computer (%s) played column %s.\n", view_name(view, own), view_column(view, move));
    session_make_move(session, move);
    return FLOW_GO_ON;
}

static bool start_opponent(GameSession *session, int level, Error *error) {
    return computer_start_opponent(&session->opponent, &session->game, level, session->seed, error);
}

/* The engine comes first, so that nobody answers a question for a game that cannot be played. */
static Flow hold_menu(GameSession *session, Error *error) {
    Setup *setup = &session->setup;
    if (!start_opponent(session, MAX_LEVEL, error)) return FLOW_FAILED;
    bool has_levels = computer_has_levels(&session->opponent);
    bool is_first_choice =
        !setup->person && setup->level == MAX_LEVEL && !session->options.setup.level;
    if (has_levels && is_first_choice) setup->level = BEGINNERS_LEVEL;
    Flow flow = menu_run(session, has_levels, error);
    computer_stop(&session->opponent);
    session->wants_menu = false;
    return flow;
}

static Flow introduce_players(GameSession *session, Error *error) {
    const Setup *setup = &session->setup;
    if (session_is_over(session)) return FLOW_GO_ON;
    if (session->wants_menu || (console_is_screen() && !setup->two_players && !setup->person)) {
        Flow flow = hold_menu(session, error);
        if (flow != FLOW_GO_ON) return flow;
    }
    if (console_is_screen() && session->furthest == 0)
        say("Get %d in a row to win: across, upwards or diagonally.\n\n",
            session->game.board.geometry.connect);
    if (setup->two_players || computer_is_running(&session->opponent)) return FLOW_GO_ON;
    if (!start_opponent(session, setup->level, error)) return FLOW_FAILED;
    Flow flow = setup->person ? FLOW_GO_ON : person_choose_colour(session, error);
    if (flow == FLOW_GO_ON && computer_has_levels(&session->opponent) && !console_is_screen())
        say("You are %s (%s), against level %d of %d. Type help for the commands.\n",
            disc_colour(setup->person), disc_symbol(setup->person), setup->level, MAX_LEVEL);
    return flow;
}

static void say_result(const GameSession *session) {
    const View *view = &session->setup.view;
    Disc loser = session_disc_to_act(session);
    if (session->has_resigned) say("%s resigned.\n", view_player(view, loser));
    if (session->game.board.result == RESULT_DRAW)
        say("The game is tied.\n");
    else
        say("%s won.\n", view_player(view, disc_opposite(loser)));
}

static void suggest_level(const GameSession *session) {
    int level = session->setup.level;
    if (session->game.board.result == RESULT_DRAW || !computer_has_levels(&session->opponent))
        return;
    bool has_lost = session->setup.person == session_disc_to_act(session);
    if (level == (has_lost ? 1 : MAX_LEVEL)) return;
    if (console_is_screen())
        say("\nThat was level %d. For %s game, type menu.\n", level,
            has_lost ? "an easier" : "a harder");
    else if (has_lost)
        say("That was level %d. For an easier game, try: fourfold --level %d\n", level,
            (level + 1) / 2);
}

static Flow end_game(GameSession *session, Error *error) {
    say_result(session);
    suggest_level(session);
    return person_after_game(session, error);
}

/* So that Ctrl-C loses no game. */
static void prepare_last_words(const GameSession *session) {
    char text[LAST_WORDS_SIZE] = "";
    if (session->game.board.ply > 0 && !session_is_over(session))
        session_format_how_to_resume(session, text);
    program_set_last_words(text);
}

/* What the full screen showed goes with it, so the game is left where it can be seen. */
static void leave_screen(GameSession *session) {
    console_close();
    session->setup.view.is_screen = false;
    if (session->game.board.ply == 0) return;
    session_show(session);
    if (session_is_over(session)) say_result(session);
}

Flow turns_play(GameSession *session, Error *error) {
    Flow flow;
    while ((flow = introduce_players(session, error)) == FLOW_GO_ON) {
        prepare_last_words(session);
        session_show(session);
        if (session_is_over(session))
            flow = end_game(session, error);
        else
            flow = session_is_computers_turn(session) ? computer_turn(session, error)
                                                      : person_turn(session, error);
        if (flow != FLOW_GO_ON) break;
    }
    if (console_is_screen()) leave_screen(session);
    computer_stop(&session->opponent);
    computer_stop(&session->adviser);
    return flow;
}
