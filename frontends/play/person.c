#include "play/person.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "play/commands.h"

static const char *turn_order(const Session *session, Disc disc) {
    bool to_move = disc == session_disc_to_move(session);
    if (session->game.board.ply > 0) return to_move ? ", moves next" : "";
    return to_move ? ", moves first" : ", moves second";
}

/* Enter takes the first choice, and a number counts them; but what a script sends by mistake is
 * refused. */
static Disc read_colour(const char *answer) {
    static const char *const SHORT[] = {"", "1", "2", NULL};
    int index = console_is_terminal() ? text_index(SHORT, answer) : -1;
    return index < 0 ? disc_parse(answer) : index < 2 ? DISC_BLACK : DISC_RED;
}

Step person_choose_colour(Session *session, Error *error) {
    char prompt[96], *answer;
    snprintf(prompt, sizeof prompt, "Do you play black (O%s) or red (X%s)? ",
             turn_order(session, DISC_BLACK), turn_order(session, DISC_RED));
    Step step;
    while ((step = console_ask(&(Question){.prompt = prompt}, &answer, error)) == STEP_GO_ON) {
        session->setup.person = read_colour(answer);
        if (session->setup.person) break;
        if (command_is_help(answer)) command_run(session, answer, error);
        say("Please type black, red or quit.\n");
    }
    return step;
}

int person_say_columns(Geometry geometry) {
    return say("A to %c or 1 to %d", 'A' + geometry.width - 1, geometry.width);
}

bool person_read_move(const Session *session, const char *text, Move *move) {
    const Board *board = &session->game.board;
    bool is_cell =
        isalpha((unsigned char)*text) && text[1] && !text[1 + strspn(text + 1, TEXT_DIGITS)];
    const char *column = is_cell ? (char[]){*text, '\0'} : text;
    Error complaint; /* printable, whatever was typed */
    switch (move_parse(board, column, false, move)) {
    case MOVE_LEGAL:
        if (!is_cell || strtol(text + 1, NULL, 10) == board->heights[*move] + 1) return true;
        say("A disc in column %s lands on %c%d, not %.20s.\n",
            view_column(&session->setup.view, *move), 'a' + *move, board->heights[*move] + 1, text);
        return false;
    case MOVE_COLUMN_FULL:
        say("Column %s is full. Choose another.\n", view_column(&session->setup.view, *move));
        return false;
    case MOVE_OUT_OF_RANGE:
        error_set(&complaint,
                  is_cell ? "'%.20s' is not a column." : "Column %.20s is out of range.", text);
        break;
    default:
        error_set(&complaint, "'%.20s' is not a column.", text);
        break;
    }
    say("%s%sType ", *text ? complaint.text : "", *text ? " " : "");
    person_say_columns(board->geometry);
    say(", help or quit.\n");
    command_suggest(text);
    return false;
}

Step person_turn(Session *session, Error *error) {
    char prompt[32], *answer;
    snprintf(prompt, sizeof prompt,
             "%s, your move: ", view_player(&session->setup.view, session_disc_to_move(session)));
    Question question = {
        prompt, "Arrows and Enter drop a disc. Or type a column, hint, why, undo, help or quit.",
        ARROWS_AIM};
    for (Move move;;) {
        Step step = console_ask(&question, &answer, error);
        if (step != STEP_GO_ON) return step;
        if (command_is_named(answer))
            step = command_run(session, answer, error);
        else if (person_read_move(session, answer, &move))
            session_make_move(session, move);
        else
            continue;
        if (step != STEP_ASK_AGAIN) return step;
    }
}

/* A script may be waiting for us to exit, so we neither ask nor wait for long. */
static Step obey_further_commands(Session *session, Error *error) {
    Step step = STEP_ASK_AGAIN;
    while (step == STEP_ASK_AGAIN) {
        char *line = console_take_timely_line();
        step = line && command_is_named(line) ? command_run(session, line, error) : STEP_QUIT;
    }
    return step;
}

Step person_after_game(Session *session, Error *error) {
    static const Question OFFER = {
        "Type review, rematch, undo, save FILE or quit: ",
        "Or retry your mistakes, ask why, or pick another opponent with menu.", ARROWS_SCROLL};
    if (!console_is_terminal()) return obey_further_commands(session, error);
    for (char *answer;;) {
        Step step = console_ask(&OFFER, &answer, error);
        if (step != STEP_GO_ON) return step;
        if (command_is_named(answer)) {
            step = command_run(session, answer, error);
            if (step != STEP_ASK_AGAIN) return step;
        } else if (*answer) {
            Error complaint;
            error_set(&complaint, "The game is over, and '%.20s' is not a command.", answer);
            say("%s Type new to play again.\n", complaint.text);
            command_suggest(answer);
        }
    }
}
