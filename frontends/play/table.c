#include "play/table.h"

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

void table_init(Table *table) {
    const Options *options = &table->options;
    table->opponent.options = table->adviser.options = options;
    table->seed = options->seed != NO_SEED
                      ? options->seed
                      : seed_from((uint64_t)clock_now() ^ (uint64_t)getpid() << 40);
    console_init(&table->console);
}

void table_set_game(Table *table, const Game *game, Setup setup) {
    computer_stop(&table->opponent);
    setup_fill(&setup, table->setup);
    setup_fill_defaults(&setup);
    table->setup = setup;
    table->game = *game;
    table->furthest = game->length;
}

void table_rematch(Table *table) {
    Game empty;
    game_init(&empty, table->game.board.geometry);
    table_set_game(table, &empty, table->setup);
    table->seed = seed_from((uint64_t)table->seed);
}

void table_make_move(Table *table, int column) {
    game_play(&table->game, column);
    table->furthest = table->game.length;
}

static bool is_computers_turn(const Table *table) {
    return table->setup.person && table->setup.person != table_disc_to_move(table);
}

bool table_undo(Table *table) {
    Game *game = &table->game;
    int plies = table->setup.person == table_disc_to_move(table) ? 2 : 1;
    if (game->length < plies) return false;
    while (plies-- > 0) board_undo(&game->board, game->moves[--game->length]);
    return true;
}

bool table_redo(Table *table) {
    Game *game = &table->game;
    if (game->length == table->furthest) return false;
    do {
        game_play(game, game->moves[game->length]);
    } while (game->length < table->furthest && is_computers_turn(table));
    return true;
}

static Step computer_turn(Table *table, Error *error) {
    int column;
    if (!output_check(error) ||
        !computer_choose_move(&table->opponent, &table->game, &column, error))
        return STEP_FAILED;
    printf("The computer (%s) played column %s.\n", disc_symbol(table_disc_to_move(table)),
           view_column(&table->setup.view, column));
    table_make_move(table, column);
    return STEP_GO_ON;
}

/* The engine comes first, so that nobody answers a question for a game that cannot be played. */
static Step take_seats(Table *table, Error *error) {
    const Setup *setup = &table->setup;
    const Board *board = &table->game.board;
    if (setup->two_players || board->result != RESULT_NONE || computer_is_running(&table->opponent))
        return STEP_GO_ON;
    if (!computer_start_opponent(&table->opponent, board->geometry, setup->level, table->seed,
                                 error))
        return STEP_FAILED;
    Step step = setup->person ? STEP_GO_ON : person_choose_colour(table, error);
    if (step == STEP_GO_ON && computer_has_levels(&table->opponent))
        printf("You are %s (%s), against level %d of %d. Type help for the commands.\n",
               disc_colour(setup->person), disc_symbol(setup->person), setup->level, MAX_LEVEL);
    return step;
}

static Step end_game(Table *table, Error *error) {
    const Setup *setup = &table->setup;
    view_print_result(&setup->view, &table->game.board);
    bool lost =
        table->game.board.result != RESULT_DRAW && setup->person == table_disc_to_move(table);
    if (lost && setup->level > 1 && computer_has_levels(&table->opponent))
        printf("That was level %d. For an easier game, try: fourfold --level %d\n", setup->level,
               (setup->level + 1) / 2);
    return person_after_game(table, error);
}

void table_format_how_to_resume(const Table *table, char text[LAST_WORDS_SIZE]) {
    const Setup *setup = &table->setup;
    Geometry geometry = table->game.board.geometry;
    text += sprintf(text, "To carry on, run fourfold with:");
    if (setup->two_players) text += sprintf(text, " --two-players");
    if (setup->person) text += sprintf(text, " --colour %s", disc_colour(setup->person));
    text += sprintf(text, " --first %s", disc_symbol(setup->view.first));
    if (setup->level < MAX_LEVEL) text += sprintf(text, " --level %d", setup->level);
    if (table->options.seed != NO_SEED) text += sprintf(text, " --seed %lld", table->seed);
    if (!geometry_equals(geometry, STANDARD_GEOMETRY))
        text += sprintf(text, " --size %dx%d --connect %d", geometry.width, geometry.height,
                        geometry.connect);
    if (table->game.start.ply > 0) {
        char fen[FEN_SIZE];
        fen_format(&table->game.board, fen);
        sprintf(text, " --moves '%s'\n", fen);
    } else {
        char moves[MOVES_TEXT_SIZE];
        bool digits_pack = geometry.width <= WIDEST_PACKED_BOARD;
        moves_format(&table->game, digits_pack ? NOTATION_DIGITS : NOTATION_LETTERS, "", moves);
        sprintf(text, " --moves %s\n", *moves ? moves : "startpos");
    }
}

/* So that Ctrl-C loses no game. */
static void prepare_last_words(const Table *table) {
    char text[LAST_WORDS_SIZE] = "";
    const Board *board = &table->game.board;
    if (board->ply > 0 && board->result == RESULT_NONE) table_format_how_to_resume(table, text);
    program_set_last_words(text);
}

Step table_play(Table *table, Error *error) {
    Step step;
    while ((step = take_seats(table, error)) == STEP_GO_ON) {
        prepare_last_words(table);
        view_print_board(&table->setup.view, &table->game, NULL);
        if (table->game.board.result != RESULT_NONE)
            step = end_game(table, error);
        else
            step =
                is_computers_turn(table) ? computer_turn(table, error) : person_turn(table, error);
        if (step != STEP_GO_ON) break;
    }
    computer_stop(&table->opponent);
    computer_stop(&table->adviser);
    return step;
}
