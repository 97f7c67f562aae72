#include "play/advice.h"

#include <math.h>
#include <stdio.h>

#include "play/console.h"
#include "play/outlook.h"
#include "play/spinner.h"

static bool consult(Computer *adviser, const Game *game, int lines, Search *search, Error *error) {
    spinner_start("Thinking");
    bool answered = computer_analyse(adviser, game, lines, search, error);
    spinner_stop();
    return answered;
}

static bool explain(Computer *adviser, const Scene *scene, Move move, Effort effort,
                    Reasons *reasons, Error *error) {
    spinner_start("Thinking");
    bool answered =
        computer_explain(adviser, &scene->game, move, &scene->setup.view, effort, reasons, error);
    spinner_stop();
    return answered;
}

static void say_outlook(Outlook outlook, const View *view, Player to_move) {
    const char *leader = view_name(view, view_disc(view, outlook_winner(outlook, to_move)));
    if (outlook.kind == SCORE_NONE)
        say("The engine gave no score.\n");
    else if (outlook.kind == SCORE_ESTIMATE && outlook.outcome)
        say("%s seems to be ahead; that is an estimate.\n", leader);
    else if (outlook.kind == SCORE_ESTIMATE)
        say("The game seems even; that is an estimate.\n");
    else if (outlook.moves)
        say("With perfect play, %s wins in %d.\n", leader, outlook.moves);
    else if (outlook.outcome)
        say("With perfect play, %s wins.\n", leader);
    else
        say("With perfect play, the game is a draw.\n");
}

bool advice_give_hint(Computer *adviser, Scene scene, Error *error) {
    const View *view = &scene.setup.view;
    Search search;
    if (!consult(adviser, &scene.game, 1, &search, error)) return false;
    Outlook outlook = outlook_of(&search.lines[0], &scene.game.board);
    say("Column %s %s best. ", view_column(view, search.move),
        outlook.kind == SCORE_EXACT ? "is" : "looks");
    say_outlook(outlook, view, board_side_to_move(&scene.game.board));
    console_aim_at(search.move);
    Reasons reasons;
    if (!explain(adviser, &scene, search.move, outlook_effort(outlook), &reasons, error))
        return false;
    reasons_show(&reasons, scene);
    return true;
}

bool advice_give_reasons(Computer *adviser, Scene scene, Move move, Error *error) {
    const View *view = &scene.setup.view;
    Scene before = scene;
    bool is_last = move == NO_MOVE;
    if (is_last) move = game_undo(&before.game);
    Reasons reasons;
    if (!explain(adviser, &before, move, EFFORT_FULL, &reasons, error)) return false;
    if (reasons.count == 0) return error_set(error, "this engine gives no reasons");
    say(is_last ? "%s played column %s.\n" : "Suppose that %s plays column %s.\n",
        view_name(view, view_disc(view, board_side_to_move(&before.game.board))),
        view_column(view, move));
    if (!is_last) console_aim_at(move);
    reasons_show(&reasons, scene);
    return true;
}

/* 100 centipawns are one unit of the log-odds of winning. Only a proof gets to 0 or 100. */
static void format_chance(Note note, Outlook outlook) {
    long percent = lround(100 / (1 + exp(-outlook.score / 100.0)));
    snprintf(note, sizeof(Note), "%u%%", percent < 1 ? 1 : percent > 99 ? 99 : (unsigned)percent);
}

static void format_note(Note note, Outlook outlook) {
    char letter = "LDW"[1 + outlook.outcome];
    if (outlook.kind == SCORE_NONE)
        snprintf(note, sizeof(Note), "?");
    else if (outlook.moves)
        snprintf(note, sizeof(Note), "%c%u", letter, outlook.moves % 100U);
    else
        snprintf(note, sizeof(Note), "%c%s", letter, outlook_is_proven(outlook) ? "" : "?");
}

bool advice_give_scores(Computer *adviser, Scene scene, Error *error) {
    const Board *board = &scene.game.board;
    const View *view = &scene.setup.view;
    Search search;
    if (!consult(adviser, &scene.game, board->geometry.width, &search, error)) return false;
    Outlook outlooks[MAX_SIDE] = {0};
    for (int i = search.line_count - 1; i >= 0; i--)
        if (search.lines[i].pv_length > 0)
            outlooks[search.lines[i].pv[0]] = outlook_of(&search.lines[i], board);

    bool all_proven = true;
    for (Move move = 0; move < board->geometry.width; move++) {
        if (!board_can_play(board, move)) continue;
        format_note(scene.notes[move], outlooks[move]);
        if (outlooks[move].kind == SCORE_ESTIMATE)
            format_chance(scene.chances[move], outlooks[move]);
        scene.has_chances |= *scene.chances[move] != '\0';
        all_proven &= outlook_is_proven(outlooks[move]);
    }
    scene.has_notes = true;
    console_show_advice(&scene);
    say("For %s: W is a win and L a loss, in so many moves; D is a draw.\n",
        view_name(view, view_disc(view, board_side_to_move(board))));
    /* The full screen has one row for both, and there the chance takes the place of the "?". */
    if (!all_proven && !view->is_screen) say_paragraph(ESTIMATE_LEGEND);
    if (scene.has_chances)
        say_paragraph("A percentage estimates the chance to win, with a draw as half a win.");
    return true;
}
