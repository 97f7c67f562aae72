#include "play/person.h"

#include "base/text.h"
#include "play/commands.h"

static const char *turn_order(const GameSession *session, Disc disc) {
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

Flow person_choose_colour(GameSession *session, Error *error) {
    char prompt[96], *answer;
    snprintf(prompt, sizeof prompt, "Do you play black (O%s) or red (X%s)? ",
             turn_order(session, DISC_BLACK), turn_order(session, DISC_RED));
    Flow flow;
    while ((flow = console_ask(&(Prompt){.text = prompt}, &answer, error)) == FLOW_GO_ON) {
        session->setup.person = read_colour(answer);
        if (session->setup.person) break;
        if (command_is_help(answer)) command_run(session, answer, error);
        say("Please type black, red or quit.\n");
    }
    return flow;
}

Flow person_turn(GameSession *session, Error *error) {
    const View *view = &session->setup.view;
    Disc own = session_disc_to_act(session), placed = session_disc_to_move(session);
    char prompt[64], *answer;
    if (own != placed)
        snprintf(prompt, sizeof prompt, "%s, place a disc for %s: ", view_player(view, own),
                 view_name(view, placed));
    else
        snprintf(prompt, sizeof prompt, "%s, your move%s: ", view_player(view, own),
                 swap_is_offered(&session->game) ? ", or type swap" : "");
    Prompt question = {
        prompt, "Arrows and Enter drop a disc. Or type a column, hint, why, undo, help or quit.",
        ARROWS_AIM};
    for (Move move;;) {
        Flow flow = console_ask(&question, &answer, error);
        if (flow != FLOW_GO_ON) return flow;
        flow = command_interpret(session, answer, &move, error);
        if (move == SWAP_MOVE)
            say("You swapped, and now play %s.\n", view_name(view, disc_opposite(own)));
        if (move != NO_MOVE) session_make_move(session, move);
        if (flow != FLOW_ASK_AGAIN) return flow;
    }
}

/* A script may be waiting for us to exit, so we neither ask nor wait for long. */
static Flow obey_further_commands(GameSession *session, Error *error) {
    Flow flow = FLOW_ASK_AGAIN;
    while (flow == FLOW_ASK_AGAIN) {
        char *line = console_take_timely_line();
        flow = line && command_is_named(line) ? command_run(session, line, error) : FLOW_QUIT;
    }
    return flow;
}

Flow person_after_game(GameSession *session, Error *error) {
    static const Prompt OFFER = {
        "Type review, rematch, undo, save FILE or quit: ",
        "Or retry your mistakes, ask why, or pick another opponent with menu.", ARROWS_SCROLL};
    if (!console_is_terminal()) return obey_further_commands(session, error);
    for (char *answer;;) {
        Flow flow = console_ask(&OFFER, &answer, error);
        if (flow != FLOW_GO_ON) return flow;
        if (command_is_named(answer)) {
            flow = command_run(session, answer, error);
            if (flow != FLOW_ASK_AGAIN) return flow;
        } else if (*answer) {
            Error complaint;
            error_set(&complaint, "The game is over, and '%.20s' is not a command.", answer);
            say("%s Type new to play again.\n", complaint.text);
            command_suggest(answer);
        }
    }
}
