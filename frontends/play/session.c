#include "play/session.h"

#include <unistd.h>

#include "base/random.h"
#include "game/geometry.h"
#include "notation/fen.h"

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

bool session_is_computers_turn(const Session *session) {
    return session->setup.person && session->setup.person != session_disc_to_move(session);
}

bool session_undo(Session *session) {
    Game *game = &session->game;
    int plies = session->setup.person == session_disc_to_move(session) ? 2 : 1;
    if (session->has_resigned) plies = 0;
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
    } while (game->length < session->furthest && session_is_computers_turn(session));
    return true;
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
