#include "play/person.h"

#include <strings.h>

static const char *turn_order(const Table *table, Disc disc) {
    bool to_move = disc == table_disc_to_move(table);
    if (table->game.board.ply > 0) return to_move ? ", moves next" : "";
    return to_move ? ", moves first" : ", moves second";
}

Step person_choose_colour(Table *table, Error *error) {
    char question[96], *answer;
    snprintf(question, sizeof question, "Do you play black (O%s) or red (X%s)? ",
             turn_order(table, DISC_BLACK), turn_order(table, DISC_RED));
    Step step;
    while ((step = console_ask(&table->console, question, &answer, error)) == STEP_GO_ON) {
        table->options.person = disc_parse(answer);
        if (table->options.person) break;
        printf("Please type black, red or quit.\n");
    }
    return step;
}

static void print_column_range(const Board *board) {
    int width = board->geometry.width;
    printf("A to %c or 1 to %d", 'A' + width - 1, width);
}

static void print_help(const Board *board) {
    printf("Take turns to drop a disc into a column. The first to get %d in a row wins:\n"
           "across, upwards or diagonally.\n"
           "  ",
           board->geometry.connect);
    print_column_range(board);
    printf("  drop a disc into that column\n"
           "  help              show this text\n"
           "  quit              leave the game\n");
}

/* Plays the move, or says what is wrong with it. */
static bool try_move(Table *table, const char *text) {
    const Board *board = &table->game.board;
    int column = NO_COLUMN;
    Error complaint; /* printable, whatever was typed */
    switch (move_parse(board, text, false, &column)) {
    case MOVE_LEGAL:
        game_play(&table->game, column);
        return true;
    case MOVE_COLUMN_FULL:
        printf("Column %s is full. Choose another.\n", view_column(&table->options.view, column));
        return false;
    case MOVE_OUT_OF_RANGE:
        error_set(&complaint, "Column %.20s is out of range.", text);
        break;
    default:
        error_set(&complaint, "'%.20s' is not a column.", text);
        break;
    }
    printf("%s%sType ", *text ? complaint.text : "", *text ? " " : "");
    print_column_range(board);
    printf(", help or quit.\n");
    return false;
}

Step person_turn(Table *table, Error *error) {
    char question[32], *answer;
    snprintf(question, sizeof question,
             "Player %s, your move: ", disc_symbol(table_disc_to_move(table)));
    Step step;
    while ((step = console_ask(&table->console, question, &answer, error)) == STEP_GO_ON) {
        if (strcasecmp(answer, "help") == 0)
            print_help(&table->game.board);
        else if (try_move(table, answer))
            break;
    }
    return step;
}
