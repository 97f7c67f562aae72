#include "play/session.h"

#include <unistd.h>

#include "base/random.h"
#include "common/output.h"
#include "game/geometry.h"
#include "notation/fen.h"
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
    console_init(&session->console);
}

void session_set_game(Session *session, const Game *game, Setup setup) {
    computer_stop(&session->opponent);
    setup_fill(&setup, session->setup);
    setup_fill_defaults(&setup);
    session->setup = setup;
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
    int plies = session->setup.person == session_disc_to_move(session) ? 2 : 1;
    if (game->length < plies) return false;
    while (plies-- > 0) board_undo(&game->board, game->moves[--game->length]);
    return true;
}

bool session_redo(Session *session) {
    Game *game = &session->game;
    if (game->length == session->furthest) return false;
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
    printf("The computer (%s) played column %s.\n", disc_symbol(session_disc_to_move(session)),
           view_column(&session->setup.view, move));
    session_make_move(session, move);
    return STEP_GO_ON;
}

/* The engine comes first, so that nobody answers a question for a game that cannot be played. */
static Step introduce_players(Session *session, Error *error) {
    const Setup *setup = &session->setup;
    const Board *board = &session->game.board;
    if (setup->two_players || board->result != RESULT_NONE ||
        computer_is_running(&session->opponent))
        return STEP_GO_ON;
    if (!computer_start_opponent(&session->opponent, board->geometry, setup->level, session->seed,
                                 error))
        return STEP_FAILED;
    Step step = setup->person ? STEP_GO_ON : person_choose_colour(session, error);
    if (step == STEP_GO_ON && computer_has_levels(&session->opponent))
        printf("You are %s (%s), against level %d of %d. Type help for the commands.\n",
               disc_colour(setup->person), disc_symbol(setup->person), setup->level, MAX_LEVEL);
    return step;
}

static Step end_game(Session *session, Error *error) {
    const Setup *setup = &session->setup;
    view_print_result(&setup->view, &session->game.board);
    bool lost =
        session->game.board.result != RESULT_DRAW && setup->person == session_disc_to_move(session);
    if (lost && setup->level > 1 && computer_has_levels(&session->opponent))
        printf("That was level %d. For an easier game, try: fourfold --level %d\n", setup->level,
               (setup->level + 1) / 2);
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
    const Board *board = &session->game.board;
    if (board->ply > 0 && board->result == RESULT_NONE) session_format_how_to_resume(session, text);
    program_set_last_words(text);
}

Step session_play(Session *session, Error *error) {
    Step step;
    while ((step = introduce_players(session, error)) == STEP_GO_ON) {
        prepare_last_words(session);
        view_print_board(&session->setup.view, &session->game, NULL);
        if (session->game.board.result != RESULT_NONE)
            step = end_game(session, error);
        else
            step = is_computers_turn(session) ? computer_turn(session, error)
                                              : person_turn(session, error);
        if (step != STEP_GO_ON) break;
    }
    computer_stop(&session->opponent);
    computer_stop(&session->adviser);
    return step;
}
