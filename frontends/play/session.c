#include "play/session.h"

#include <unistd.h>

#include "base/random.h"
#include "game/geometry.h"
#include "notation/fen.h"

/* Never 0, which would turn the engine's variation off. */
static long long seed_from(uint64_t source) {
    return 1 + (long long)random_below(&(Random){source}, MAX_SEED);
}

void session_init(GameSession *session) {
    const Options *options = &session->options;
    session->opponent.options = session->adviser.options = options;
    session->seed = options->seed != NO_SEED
                        ? options->seed
                        : seed_from((uint64_t)clock_now() ^ (uint64_t)getpid() << 40);
}

Scene session_scene(const GameSession *session) {
    Scene scene = {
        .game = session->game, .setup = session->setup, .has_resigned = session->has_resigned};
    const Computer *opponent = &session->opponent;
    if (computer_is_running(opponent) && !computer_has_levels(opponent)) scene.setup.level = 0;
    return scene;
}

void session_show(const GameSession *session) {
    Scene scene = session_scene(session);
    console_show_game(&scene);
}

void session_set_game(GameSession *session, const Game *game, Setup setup) {
    computer_stop(&session->opponent);
    setup_fill(&setup, session->setup);
    setup_fill_defaults(&setup);
    setup.view.is_screen = console_is_screen();
    session->setup = setup;
    session->has_resigned = false;
    session->game = *game;
    session->furthest = game->length;
    session->redoes_swap = game->is_swapped;
    session->opening_length = 0;
}

static void set_swapped(GameSession *session, bool is_swapped) {
    if (session->setup.person && session->game.is_swapped != is_swapped)
        session->setup.person = disc_opposite(session->setup.person);
    session->game.is_swapped = is_swapped;
}

void session_rematch(GameSession *session) {
    Game empty;
    game_init(&empty, session->game.board.geometry);
    empty.swap_after = session->game.swap_after;
    set_swapped(session, false);
    session_set_game(session, &empty, session->setup);
    session->seed = seed_from((uint64_t)session->seed);
}

void session_make_move(GameSession *session, Move move) {
    session->opening_length = session_opening_length(session);
    if (move == SWAP_MOVE) set_swapped(session, true);
    game_play(&session->game, move);
    session->furthest = session->game.length;
    session->redoes_swap = session->game.is_swapped;
}

bool session_is_computers_turn(const GameSession *session) {
    return session->setup.person && session->setup.person != session_disc_to_act(session);
}

static bool step_back(GameSession *session) {
    if (swap_precedes(&session->game, session->game.length))
        set_swapped(session, false);
    else if (session->game.length > 0)
        game_undo(&session->game);
    else
        return false;
    return true;
}

static bool step_on(GameSession *session) {
    Game *game = &session->game;
    if (session->redoes_swap && swap_is_offered(game))
        set_swapped(session, true);
    else if (game->length < session->furthest)
        game_play(game, game->moves[game->length]);
    else
        return false;
    return true;
}

bool session_undo(GameSession *session) {
    Game game = session->game;
    Setup setup = session->setup;
    bool is_undone = session->has_resigned;
    while (!is_undone && step_back(session)) is_undone = !session_is_computers_turn(session);
    session->has_resigned = false;
    if (is_undone) return true;
    session->game = game;
    session->setup = setup;
    return false;
}

bool session_redo(GameSession *session) {
    if (session->has_resigned || !step_on(session)) return false;
    while (session_is_computers_turn(session) && step_on(session)) continue;
    return true;
}

void session_format_how_to_resume(const GameSession *session, char text[LAST_WORDS_SIZE]) {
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
    /* A FEN cannot tell that the choice is past. */
    if (session->game.start.ply > 0 ? swap_is_ahead(&session->game) : session->game.swap_after)
        text += sprintf(text, " --swap %d", session->game.swap_after);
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
