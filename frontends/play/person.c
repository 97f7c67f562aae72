#include "play/person.h"

#include "play/commands.h"

static const char *turn_order(const Session *session, Disc disc) {
    bool to_move = disc == session_disc_to_move(session);
    if (session->game.board.ply > 0) return to_move ? ", moves next" : "";
    return to_move ? ", moves first" : ", moves second";
}

Step person_choose_colour(Session *session, Error *error) {
    char question[96], *answer;
    snprintf(question, sizeof question, "Do you play black (O%s) or red (X%s)? ",
             turn_order(session, DISC_BLACK), turn_order(session, DISC_RED));
    Step step;
    while ((step = console_ask(&session->console, question, &answer, error)) == STEP_GO_ON) {
        session->setup.person = disc_parse(answer);
        if (session->setup.person) break;
        printf("Please type black, red or quit.\n");
    }
    return step;
}

/* Plays the move, or says what is wrong with it. */
static bool try_move(Session *session, const char *text) {
    const Board *board = &session->game.board;
    int column = NO_MOVE;
    Error complaint; /* printable, whatever was typed */
    switch (move_parse(board, text, false, &column)) {
    case MOVE_LEGAL:
        session_make_move(session, column);
        return true;
    case MOVE_COLUMN_FULL:
        printf("Column %s is full. Choose another.\n", view_column(&session->setup.view, column));
        return false;
    case MOVE_OUT_OF_RANGE:
        error_set(&complaint, "Column %.20s is out of range.", text);
        break;
    default:
        error_set(&complaint, "'%.20s' is not a column.", text);
        break;
    }
    printf("%s%sType ", *text ? complaint.text : "", *text ? " " : "");
    view_print_column_range(board->geometry);
    printf(", help or quit.\n");
    return false;
}

Step person_turn(Session *session, Error *error) {
    char question[32], *answer;
    snprintf(question, sizeof question,
             "Player %s, your move: ", disc_symbol(session_disc_to_move(session)));
    for (;;) {
        Step step = console_ask(&session->console, question, &answer, error);
        if (step != STEP_GO_ON) return step;
        if (command_is_named(answer))
            step = command_run(session, answer, error);
        else if (!try_move(session, answer))
            continue;
        if (step != STEP_ASK_AGAIN) return step;
    }
}

/* A script may be waiting for us to exit, so we neither ask nor wait for long. */
static Step obey_further_commands(Session *session, Error *error) {
    Step step = STEP_ASK_AGAIN;
    while (step == STEP_ASK_AGAIN) {
        char *line = console_take_timely_line(&session->console);
        step = line && command_is_named(line) ? command_run(session, line, error) : STEP_QUIT;
    }
    return step;
}

Step person_after_game(Session *session, Error *error) {
    if (!session->console.is_terminal) return obey_further_commands(session, error);
    for (char *answer;;) {
        Step step = console_ask(&session->console,
                                "Type review, rematch, undo, save FILE or quit: ", &answer, error);
        if (step != STEP_GO_ON) return step;
        if (!command_is_named(answer)) continue;
        step = command_run(session, answer, error);
        if (step != STEP_ASK_AGAIN) return step;
    }
}
