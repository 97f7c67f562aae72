#include "play/advice.h"

#include <stdio.h>

#include "play/screen/console.h"
#include "play/screen/spinner.h"

static bool consult(Computer *adviser, const Game *game, int lines, Analysis *search,
                    Error *error) {
    spinner_start("Thinking");
    bool answered = computer_analyse(adviser, game, lines, search, error);
    spinner_stop();
    return answered;
}

static bool explain(Computer *adviser, const Scene *scene, Move move, Thoroughness thoroughness,
                    Reasons *reasons, Error *error) {
    spinner_start("Thinking");
    bool answered = computer_explain(adviser, &scene->game, move, &scene->setup.view, thoroughness,
                                     reasons, error);
    spinner_stop();
    return answered;
}

static void say_outlook(Score score, const View *view, const Board *board) {
    Player mover = board_side_to_move(board);
    int outcome = score_outcome(score), moves = score_winning_moves(board, score);
    const char *name = view_name(view, view_disc(view, mover));
    const char *leader =
        outcome < 0 ? view_name(view, view_disc(view, player_opponent(mover))) : name;
    if (score.kind == SCORE_NONE) {
        say("The engine gave no score.\n");
    } else if (score.kind == SCORE_ESTIMATE) {
        say("%s %s; that is an estimate.\n", outcome ? leader : "The game",
            outcome ? "seems to be ahead" : "seems even");
        say("%s has a chance of %d%% to win.\n", name, score_chance(score));
    } else if (moves) {
        say("With perfect play, %s wins in %d.\n", leader, moves);
    } else if (outcome) {
        say("With perfect play, %s wins.\n", leader);
    } else {
        say("With perfect play, the game is a draw.\n");
    }
}

bool advice_give_hint(Computer *adviser, Scene scene, Error *error) {
    const View *view = &scene.setup.view;
    Analysis search;
    if (!consult(adviser, &scene.game, 1, &search, error)) return false;
    Score score = search.lines[0].score;
    const char *verb = score.kind == SCORE_EXACT ? "is" : "looks";
    /* Until the colours are settled, the reason gives the outlook. */
    bool has_outlook = !swap_is_ahead(&scene.game);
    if (search.move == SWAP_MOVE) {
        say("A swap %s best.\n", verb);
    } else {
        say("Column %s %s best.%s", view_column(view, search.move), verb, has_outlook ? " " : "\n");
        console_aim_at(search.move);
    }
    if (has_outlook) say_outlook(score, view, &scene.game.board);
    Reasons reasons;
    if (!explain(adviser, &scene, search.move, thoroughness_for(score), &reasons, error))
        return false;
    reasons_show(&reasons, scene);
    return true;
}

bool advice_give_reasons(Computer *adviser, Scene scene, Move move, Error *error) {
    const View *view = &scene.setup.view;
    Scene before = scene;
    bool is_last = move == NO_MOVE;
    if (is_last)
        move = swap_precedes(&scene.game, scene.game.length) ? SWAP_MOVE : game_undo(&before.game);
    before.game.is_swapped &= move != SWAP_MOVE;
    Reasons reasons;
    if (!explain(adviser, &before, move, EXPLAIN_FULLY, &reasons, error)) return false;
    if (reasons.count == 0) return error_set(error, "this engine gives no reasons");
    if (move != SWAP_MOVE) {
        say(is_last ? "%s played column %s.\n" : "Suppose that %s plays column %s.\n",
            view_name(view, view_disc(view, board_side_to_move(&before.game.board))),
            view_column(view, move));
        if (!is_last) console_aim_at(move);
    }
    reasons_show(&reasons, scene);
    return true;
}

static void format_note(Note note, const Board *board, Score score) {
    char letter = "LDW"[1 + score_outcome(score)];
    int moves = score_winning_moves(board, score);
    if (score.kind == SCORE_NONE)
        snprintf(note, sizeof(Note), "?");
    else if (moves)
        snprintf(note, sizeof(Note), "%c%u", letter, moves % 100U);
    else
        snprintf(note, sizeof(Note), "%c%s", letter, score_is_proven(score) ? "" : "?");
}

bool advice_give_scores(Computer *adviser, Scene scene, Error *error) {
    const Board *board = &scene.game.board;
    const View *view = &scene.setup.view;
    Analysis search;
    int lines = board->geometry.width + swap_is_offered(&scene.game);
    if (!consult(adviser, &scene.game, lines < MAX_SIDE ? lines : MAX_SIDE, &search, error))
        return false;
    Score scores[MAX_SIDE] = {0};
    for (int i = search.line_count - 1; i >= 0; i--)
        if (search.lines[i].pv_length > 0) scores[search.lines[i].pv[0]] = search.lines[i].score;

    bool all_proven = true;
    for (Move move = 0; move < board->geometry.width; move++) {
        if (!board_can_play(board, move)) continue;
        format_note(scene.notes[move], board, scores[move]);
        if (scores[move].kind == SCORE_ESTIMATE)
            snprintf(scene.chances[move], sizeof(Note), "%u%%", score_chance(scores[move]) % 100U);
        scene.has_chances |= *scene.chances[move] != '\0';
        all_proven &= score_is_proven(scores[move]);
    }
    scene.has_notes = true;
    console_show_advice(&scene);
    say("For %s: W is a win and L a loss, in so many moves; D is a draw.\n",
        view_name(view, view_disc(view, swap_apply(&scene.game, swap_seat_to_act(&scene.game)))));
    /* The full screen has one row for both, and there the chance takes the place of the "?". */
    if (!all_proven && !view->is_screen) say_paragraph(ESTIMATE_LEGEND);
    if (scene.has_chances)
        say_paragraph("A percentage estimates the chance to win, with a draw as half a win.");
    return true;
}
