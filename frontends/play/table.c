#include "play/table.h"

#include "play/person.h"
#include "rules/fen.h"

static Step computer_turn(Table *table, Error *error) {
    int column;
    if (!console_flush(error) ||
        !computer_choose_move(&table->computer, &table->game, &column, error))
        return STEP_FAILED;
    printf("The computer (%s) played column %s.\n", disc_symbol(table_disc_to_move(table)),
           view_column(&table->options.view, column));
    game_play(&table->game, column);
    return STEP_GO_ON;
}

/* The engine comes first, so that nobody answers a question for a game that cannot be played. */
static Step take_seats(Table *table, Error *error) {
    if (table->options.two_players || table->game.board.result != RESULT_NONE) return STEP_GO_ON;
    if (!computer_start(&table->computer, &table->options, error)) return STEP_FAILED;
    return table->options.person ? STEP_GO_ON : person_choose_colour(table, error);
}

Step table_play(Table *table, Error *error) {
    const Options *options = &table->options;
    const Board *board = &table->game.board;
    Step step = take_seats(table, error);
    while (step == STEP_GO_ON) {
        view_print_board(&options->view, board);
        if (board->result != RESULT_NONE) {
            view_print_result(&options->view, board);
            printf("Thanks for playing!\n");
            break;
        }
        bool persons_turn = options->two_players || table_disc_to_move(table) == options->person;
        step = persons_turn ? person_turn(table, error) : computer_turn(table, error);
    }
    computer_stop(&table->computer);
    return step;
}

void table_print_how_to_resume(const Table *table, FILE *stream) {
    const Options *options = &table->options;
    fprintf(stream, "To carry on, run fourfold with:");
    if (options->two_players) fprintf(stream, " --two-players");
    if (options->person) fprintf(stream, " --colour %s", disc_colour(options->person));
    fprintf(stream, " --first %s", disc_symbol(options->view.first));
    if (table->game.start.ply > 0) {
        char fen[FEN_SIZE];
        fen_format(&table->game.board, fen);
        fprintf(stream, " --moves '%s'\n", fen);
    } else {
        char moves[MOVES_TEXT_SIZE];
        moves_format(&table->game, NOTATION_DIGITS, "", moves);
        fprintf(stream, " --moves %s\n", *moves ? moves : "startpos");
    }
}
