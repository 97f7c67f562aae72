#include "play/retry.h"

#include <strings.h>

#include "base/text.h"
#include "play/advice.h"
#include "play/commands.h"
#include "play/person.h"
#include "play/review_view.h"
#include "play/spinner.h"

typedef enum { TRY_OPEN, TRY_DONE, TRY_STOPPED } Progress;

/* Unless one side is known to be the computer, the mistakes of both. */
static bool is_to_retry(const Session *session, int turn) {
    const Review *review = &session->review;
    Disc disc = view_disc(&session->setup.view, review_player(review, turn));
    return review_has_remark(review, turn) && review_grade(review, turn) != GRADE_BEST &&
           review->best_moves[turn] != review->game.moves[turn] &&
           (!session->setup.person || session->setup.person == disc);
}

/* What is wrong with a move, or NULL if it holds. */
static const char *find_fault(Outlook before, Outlook after, const Reasons *reasons) {
    if (reasons->misses_win) return "That does not hold: it misses a win. Try again.";
    if (reasons_blame_block(reasons)) return "That does not hold: it misses a block. Try again.";
    bool is_worse = -after.outcome < before.outcome;
    if (!outlook_is_proven(after))
        return is_worse ? "That does not seem to hold. Try again." : NULL;
    is_worse |= after.outcome > 0 && !outlook_is_proven(before);
    return is_worse ? "That does not hold. Try again." : NULL;
}

static const char *praise(Outlook after) {
    static const char *const PROVEN[] = {"That holds: it wins.", "That holds: it draws.",
                                         "That holds for now, though the game is lost."};
    return outlook_is_proven(after) ? PROVEN[1 + after.outcome] : "That seems to hold.";
}

static Step judge(Session *session, Move move, Progress *progress, Error *error) {
    const Review *review = &session->review;
    int turn = session->game.length;
    Scene scene = session_scene(session);
    game_play(&scene.game, move);
    Search search;
    Reasons reasons;
    spinner_start("Thinking");
    bool judged = review_assess(&session->adviser, &scene.game, &search, error);
    Outlook after = outlook_of(&search.lines[0], &scene.game.board);
    judged = judged && computer_explain(&session->adviser, &session->game, move, &scene.setup.view,
                                        outlook_effort(after), &reasons, error);
    spinner_stop();
    if (!judged) return command_apologise(error);
    const char *fault = move == review->best_moves[turn]
                            ? NULL
                            : find_fault(review->outlooks[turn], after, &reasons);
    say_paragraph(fault ? fault : praise(after));
    if (!fault) *progress = TRY_DONE;
    reasons_show(&reasons, scene);
    return console_pause(error);
}

static Step obey(Session *session, char *answer, Progress *progress, Error *error) {
    static const char *const STOPS[] = {"stop", "back", "done", NULL};
    Move move;
    if (text_index(STOPS, answer) >= 0) {
        *progress = TRY_STOPPED;
    } else if (strcasecmp(answer, "skip") == 0) {
        *progress = TRY_DONE;
        if (!advice_give_hint(&session->adviser, session_scene(session), error))
            command_apologise(error);
        return console_pause(error);
    } else if (command_is_named(answer)) {
        return command_run(session, answer, error);
    } else if (person_read_move(session, answer, &move)) {
        return judge(session, move, progress, error);
    }
    return STEP_ASK_AGAIN;
}

static Step retry_turn(Session *session, int turn, const char *title, Progress *progress,
                       Error *error) {
    const View *view = &session->setup.view;
    session->game = review_game_before(&session->review, turn);
    char prompt[48], *answer;
    snprintf(prompt, sizeof prompt,
             "%s, a better move: ", view_player(view, session_disc_to_move(session)));
    Question question = {
        prompt, "Arrows and Enter try a move. Or type a column, hint, skip or stop.", ARROWS_AIM};
    session_show(session);
    Step step = STEP_ASK_AGAIN;
    for (bool is_first = true; step == STEP_ASK_AGAIN && *progress == TRY_OPEN; is_first = false) {
        if (is_first || console_is_screen()) {
            say_paragraph(title);
            review_say_fault(&session->review, turn);
        }
        step = console_ask(&question, &answer, error);
        if (step == STEP_GO_ON) step = obey(session, answer, progress, error);
    }
    return step;
}

Step retry_run(Session *session, Error *error) {
    int turns[MAX_CELLS], count = 0;
    for (int turn = 0; turn < session->game.length; turn++)
        if (is_to_retry(session, turn)) turns[count++] = turn;
    if (count == 0) {
        say("The review found no mistake%s to retry.\n", session->setup.person ? " of yours" : "");
        return STEP_ASK_AGAIN;
    }
    Game whole = session->game;
    bool has_resigned = session->has_resigned;
    session->has_resigned = false;
    session->is_retrying = true;
    Step step = STEP_ASK_AGAIN;
    Progress progress = TRY_DONE;
    for (int i = 0; i < count && step == STEP_ASK_AGAIN && progress == TRY_DONE; i++) {
        char title[96];
        snprintf(title, sizeof title, "Mistake %d of %d. Find a better move, or type skip or stop.",
                 i + 1, count);
        progress = TRY_OPEN;
        step = retry_turn(session, turns[i], title, &progress, error);
    }
    session->game = whole;
    session->has_resigned = has_resigned;
    session->is_retrying = false;
    if (step != STEP_ASK_AGAIN) return step;
    say_paragraph(progress == TRY_DONE ? "That was the last mistake. Back to the game."
                                       : "Back to the game.");
    return STEP_GO_ON;
}
