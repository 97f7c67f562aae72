#include "play/session.h"

#include <unistd.h>

#include "base/random.h"
#include "common/output.h"
#include "game/geometry.h"
#include "notation/fen.h"
#include "play/menu.h"
#include "play/person.h"

/* Never 0, which would turn the engine's variation off. */
static long long seed_from(uint64_t source) {
    return 1 + (long long)random_below(&(Random){source}, MAX_SEED);
}

void session_init(Session *session) {
    const Options *options = &session->options;
    session->opponent.options = session->adviser.options = options;
    session->seed = options->seed != NO_SEED
                        ? options->seed
                        : seed_from((uint64_t)clock_now() ^ (uint64_t)getpid() << 40);
}

Scene session_scene(const Session *session) {
    Scene scene = {
        .game = session->game, .setup = session->setup, .has_resigned = session->has_resigned};
    const Computer *opponent = &session->opponent;
    if (computer_is_running(opponent) && !computer_has_levels(opponent)) scene.setup.level = 0;
    return scene;
}

void session_show(const Session *session) {
    Scene scene = session_scene(session);
    console_show_game(&scene);
}

void session_set_game(Session *session, const Game *game, Setup setup) {
    computer_stop(&session->opponent);
    setup_fill(&setup, session->setup);
    setup_fill_defaults(&setup);
    setup.view.is_screen = console_is_screen();
    session->setup = setup;
    session->has_resigned = false;
    session->game = *game;
    session->furthest = game->length;
}

void session_rematch(Session *session) {
    Game empty;
    game_init(&empty, session->game.board.geometry);
    session_set_game(session, &empty, session->setup);
    session->seed = seed_from((uint64_t)session->seed);
}

void session_make_move(Session *session, Move move) {
    game_play(&session->game, move);
    session->furthest = session->game.length;
}

static bool is_computers_turn(const Session *session) {
    return session->setup.person && session->setup.person != session_disc_to_move(session);
}

bool session_undo(Session *session) {
    Game *game = &session->game;
    int plies = session->has_resigned                                    ? 0
                : session->setup.person == session_disc_to_move(session) ? 2
                                                                         : 1;
    if (game->length < plies) return false;
    while (plies-- > 0) game_undo(game);
    session->has_resigned = false;
    return true;
}

bool session_redo(Session *session) {
    Game *game = &session->game;
    if (game->length == session->furthest || session->has_resigned) return false;
    do {
        game_play(game, game->moves[game->length]);
    } while (game->length < session->furthest && is_computers_turn(session));
    return true;
}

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

void session_format_how_to_resume(const Session *session, char text[LAST_WORDS_SIZE]) {
    const Setup *setup = &session->setup;
    Geometry geometry = session->game.board.geometry;
    text += sprintf(text, "To carry on, run fourfold with:");
    if (setup->two_players) text += sprintf(text, " --two-players");
    if (setup->person) text += sprintf(text, " --colour %s", disc_colour(setup->person));
    text += sprintf(text, " --first %s", disc_symbol(setup->view.first));
    if (setup->level < MAX_LEVEL) text += sprintf(text, " --level %d", setup->level);
    if (session->options.seed != NO_SEED) text += sprintf(text, " --seed %lld", session->seed);
    if (!geometry_equals(geometry, STANDARD_GEOMETRY))
        text += sprintf(text, " --size %dx%d --connect %d", geometry.width, geometry.height,
                        geometry.connect);
    if (session->game.start.ply > 0) {
        char fen[FEN_SIZE];
        fen_format(&session->game.board, fen);
        sprintf(text, " --moves '%s'\n", fen);
    } else {
        char moves[MOVES_TEXT_SIZE];
        bool digits_pack = geometry.width <= WIDEST_PACKED_BOARD;
        moves_format(&session->game, digits_pack ? NOTATION_DIGITS : NOTATION_LETTERS, "", moves);
        sprintf(text, " --moves %s\n", *moves ? moves : "startpos");
    }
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

Step session_play(Session *session, Error *error) {
    Step step;
    while ((step = introduce_players(session, error)) == STEP_GO_ON) {
        prepare_last_words(session);
        session_show(session);
        if (session_is_over(session))
            step = end_game(session, error);
        else
            step = is_computers_turn(session) ? computer_turn(session, error)
                                              : person_turn(session, error);
        if (step != STEP_GO_ON) break;
    }
    if (console_is_screen()) leave_screen(session);
    computer_stop(&session->opponent);
    computer_stop(&session->adviser);
    return step;
}
