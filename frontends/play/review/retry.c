#include "play/review/retry.h"

#include <strings.h>

#include "base/text.h"
#include "play/advice.h"
#include "play/review/review_view.h"
#include "play/screen/spinner.h"

typedef enum { TRY_OPEN, TRY_DONE, TRY_STOPPED } TryState;

typedef struct {
    GameSession *session;
    LineInterpreter *interpret;
    TryState state;
} Retry;

/* Whether the move has a fault, and another is known to be better. */
static bool is_avoidable_fault(const Judgement *verdict) { return verdict->weight > 0; }

/* Unless one side is known to be the computer, the mistakes of both. */
static int list_turns(const GameSession *session, int turns[MAX_CELLS]) {
    const Setup *setup = &session->setup;
    Player person =
        view_disc(&setup->view, PLAYER_FIRST) == setup->person ? PLAYER_FIRST : PLAYER_SECOND;
    Remark remarks[MAX_CELLS];
    int moments, count = 0;
    int all = review_list_remarks(&session->review, setup->person ? person : PLAYER_NONE, remarks,
                                  &moments);
    for (int i = 0; i < all; i++)
        if (is_avoidable_fault(&session->review.verdicts[remarks[i].turn]))
            turns[count++] = remarks[i].turn;
    return count;
}

static const char *criticise(const Judgement *verdict) {
    if (verdict->oversights & OVERSIGHT_MISSES_WIN)
        return "That does not hold: it misses a win. Try again.";
    if (verdict->oversights & OVERSIGHT_MISSES_BLOCK)
        return "That does not hold: it misses a block. Try again.";
    return score_is_proven(verdict->played) ? "That does not hold. Try again."
                                            : "That does not seem to hold. Try again.";
}

static const char *praise(Score played) {
    static const char *const PROVEN[] = {"That holds for now, though the game is lost.",
                                         "That holds: it draws.", "That holds: it wins."};
    return score_is_proven(played) ? PROVEN[1 + score_outcome(played)] : "That seems to hold.";
}

static Flow judge(Retry *retry, Move move, Error *error) {
    GameSession *session = retry->session;
    Scene scene = session_scene(session);
    game_play(&scene.game, move);
    Judgement verdict;
    Reasons reasons;
    spinner_start("Thinking");
    bool judged = computer_grade(&session->adviser, &session->game, move, &verdict, error) &&
                  computer_explain(&session->adviser, &session->game, move, &scene.setup.view,
                                   thoroughness_for(verdict.played), &reasons, error);
    spinner_stop();
    if (!judged) return console_apologise(error);
    /* A second search may change its mind, but the move that the review advised must pass. */
    bool holds = move == session->review.verdicts[session->game.length].best_move ||
                 !is_avoidable_fault(&verdict);
    say_paragraph(holds ? praise(verdict.played) : criticise(&verdict));
    if (holds)
        retry->state = TRY_DONE;
    else
        reasons_drop_spoilers(&reasons);
    reasons_show(&reasons, scene);
    return console_pause(error);
}

static Flow obey(Retry *retry, char *answer, Error *error) {
    static const char *const STOPS[] = {"stop", "back", "done", NULL};
    GameSession *session = retry->session;
    if (text_index(STOPS, answer) >= 0) {
        retry->state = TRY_STOPPED;
        return FLOW_ASK_AGAIN;
    }
    if (strcasecmp(answer, "skip") == 0) {
        retry->state = TRY_DONE;
        if (!advice_give_hint(&session->adviser, session_scene(session), error))
            console_apologise(error);
        return console_pause(error);
    }
    Move move;
    Flow flow = retry->interpret(session, answer, &move, error);
    return move == NO_MOVE ? flow : judge(retry, move, error);
}

static Flow retry_turn(Retry *retry, int turn, const char *title, Error *error) {
    GameSession *session = retry->session;
    const View *view = &session->setup.view;
    session->game = review_game_before(&session->review, turn);
    char prompt[48], *answer;
    snprintf(prompt, sizeof prompt,
             "%s, a better move: ", view_player(view, session_disc_to_move(session)));
    Prompt question = {prompt, "Arrows and Enter try a move. Or type a column, hint, skip or stop.",
                       ARROWS_AIM};
    session_show(session);
    Flow flow = FLOW_ASK_AGAIN;
    for (bool is_first = true; flow == FLOW_ASK_AGAIN && retry->state == TRY_OPEN;
         is_first = false) {
        if (is_first || console_is_screen()) {
            say_paragraph(title);
            review_say_fault(&session->review, turn);
        }
        flow = console_ask(&question, &answer, error);
        if (flow == FLOW_GO_ON) flow = obey(retry, answer, error);
    }
    return flow;
}

Flow retry_run(GameSession *session, LineInterpreter *interpret, Error *error) {
    int turns[MAX_CELLS], count = list_turns(session, turns);
    if (count == 0) {
        say("The review found no mistake%s to retry.\n", session->setup.person ? " of yours" : "");
        return FLOW_ASK_AGAIN;
    }
    Game whole = session->game;
    bool has_resigned = session->has_resigned;
    session->has_resigned = false;
    session->is_retrying = true;
    Flow flow = FLOW_ASK_AGAIN;
    Retry retry = {session, interpret, TRY_DONE};
    for (int i = 0; i < count && flow == FLOW_ASK_AGAIN && retry.state == TRY_DONE; i++) {
        char title[96];
        snprintf(title, sizeof title, "Mistake %d of %d. Find a better move, or type skip or stop.",
                 i + 1, count);
        retry.state = TRY_OPEN;
        flow = retry_turn(&retry, turns[i], title, error);
    }
    session->game = whole;
    session->has_resigned = has_resigned;
    session->is_retrying = false;
    if (flow != FLOW_ASK_AGAIN) return flow;
    say_paragraph(retry.state == TRY_DONE ? "That was the last mistake. Back to the game."
                                          : "Back to the game.");
    return FLOW_GO_ON;
}
