#include "play/review_view.h"

#include <stdio.h>
#include <string.h>

enum { CELL_WIDTH = 37, CHART_WIDTH = 70, CHART_LABEL_EVERY = 5 };

static const char *const RESULTS[] = {"loss", "draw", "win"};

static int ply_of(const Review *review, int turn) { return review->game.start.ply + turn; }

static const char *name_of(const View *view, Player player) {
    return view_name(view, view_disc(view, player));
}

/* Like the next two, returns the width of what it printed. */
static int print_better_move(const Review *review, const View *view, int turn) {
    static const char *const VERBS[] = {"loses", "draws", "wins"};
    Outlook outlook = review->outlooks[turn];
    int width =
        say("; %s %s", view_column(view, review->best_moves[turn]), VERBS[1 + outlook.outcome]);
    return width + (outlook.moves ? say(" in %d", outlook.moves) : 0);
}

static int print_guess(const Review *review, const View *view, int turn) {
    Move best = review->best_moves[turn];
    if (best == review->game.moves[turn]) return say("best?");
    return say("%s? %s looks best", review_is_worse(review, turn) ? "mistake" : "playable",
               view_column(view, best));
}

static int print_grade(const Review *review, const View *view, int turn) {
    int result = -review->outlooks[turn + 1].outcome, width;
    switch (review_grade(review, turn)) {
    case GRADE_BEST:
        return say("best");
    case GRADE_KEPT:
        return say("still a %s", RESULTS[1 + result]);
    case GRADE_SLOWER:
        width = say(result > 0 ? "slower" : "loses sooner");
        break;
    case GRADE_MISTAKE:
        width = say("mistake, %s", result < 0 ? "loses" : "draws");
        break;
    default:
        return print_guess(review, view, turn);
    }
    return width + print_better_move(review, view, turn);
}

static void print_moves(const Review *review, const View *view) {
    const Game *game = &review->game;
    int name_width = (int)strlen(view_column(view, game->board.geometry.width - 1));
    say("    %-*s%s", CELL_WIDTH, name_of(view, PLAYER_FIRST), name_of(view, PLAYER_SECOND));
    for (int turn = 0, width = 0; turn < game->length; turn++) {
        bool is_first = review_player(review, turn) == PLAYER_FIRST;
        if (is_first || turn == 0) say("\n%2d. ", ply_of(review, turn) / 2 + 1);
        if (!is_first) say("%*s", CELL_WIDTH - width, "");
        width = say("%-*s ", name_width, view_column(view, game->moves[turn]));
        width += print_grade(review, view, turn);
    }
    say("\n");
}

static char chart_mark(const Review *review, int position, Player winner) {
    Outlook outlook = review->outlooks[position];
    Player leader = PLAYER_NONE;
    if (outlook.outcome) leader = outlook_winner(outlook, review_player(review, position));
    if (leader != winner) return '.';
    return outlook_is_proven(outlook) ? '#' : '?';
}

/* A mark for each position from `from` to before `to`. A move's number stands under the position
 * that the first player's disc makes. */
static void print_chart(const Review *review, const View *view, int from, int to) {
    static const Player ROWS[] = {PLAYER_FIRST, PLAYER_NONE, PLAYER_SECOND};
    int name_width = (int)strlen(view_name(view, DISC_BLACK));
    for (int row = 0; row < 3; row++) {
        say("\n%*s %s  ", name_width, ROWS[row] ? name_of(view, ROWS[row]) : "",
            ROWS[row] ? "wins" : "draw");
        for (int position = from; position < to; position++)
            say("%c", chart_mark(review, position, ROWS[row]));
    }
    say("\n%*s move", name_width, "");
    for (int position = from, width = -2; position < to; position++) {
        int ply = ply_of(review, position), number = (ply + 1) / 2;
        if (ply % 2 && (number % CHART_LABEL_EVERY == 0 || position - from < 2))
            width += say("%*s%d", position - from - width, "", number);
    }
    say("\n");
}

static void print_decision(const Review *review, const View *view, int unproven) {
    int turn = review_deciding_turn(review);
    if (turn < 0) {
        say(unproven ? "No move is proven to have decided the game.\n"
                     : "No move changed the result.\n");
        return;
    }
    say("Move %d %s: %s played %s, and a %s became a %s.\n", ply_of(review, turn) / 2 + 1,
        review->game.board.result ? "decided the game" : "is decisive so far",
        name_of(view, review_player(review, turn)), view_column(view, review->game.moves[turn]),
        RESULTS[1 + review->outlooks[turn].outcome],
        RESULTS[1 - review->outlooks[turn + 1].outcome]);
}

static void print_accuracy(const char *name, const int counts[GRADE_COUNT]) {
    int best = counts[GRADE_BEST], mistakes = counts[GRADE_MISTAKE];
    int judged = best + counts[GRADE_SLOWER] + mistakes;
    int open = counts[GRADE_KEPT] + counts[GRADE_UNPROVEN];
    say("Accuracy of %s: ", name);
    if (judged)
        say("%d%% (%d of %d best, %d mistake%s)", 100 * best / judged, best, judged, mistakes,
            mistakes == 1 ? "" : "s");
    else
        say("unknown");
    if (open) say("; %d move%s not proven", open, open == 1 ? "" : "s");
    say(".\n");
}

/* A miss need not change the result, so the accuracy does not tell of it. */
static void print_misses(const Review *review, const View *view, Player player) {
    int wins = 0, blocks = 0;
    for (int turn = 0; turn < review->game.length; turn++) {
        if (review_player(review, turn) != player) continue;
        wins += review->reasons[turn].misses_win;
        blocks += reasons_blame_block(&review->reasons[turn]);
    }
    if (wins + blocks == 0) return;
    say("%s missed ", name_of(view, player));
    if (wins) say("%d win%s%s", wins, wins == 1 ? "" : "s", blocks ? " and " : "");
    if (blocks) say("%d block%s", blocks, blocks == 1 ? "" : "s");
    say(".\n");
}

static void print_summary(const Review *review, const View *view) {
    int counts[3][GRADE_COUNT] = {0};
    for (int turn = 0; turn < review->game.length; turn++)
        counts[review_player(review, turn)][review_grade(review, turn)]++;
    int unproven = counts[PLAYER_FIRST][GRADE_UNPROVEN] + counts[PLAYER_SECOND][GRADE_UNPROVEN];
    print_decision(review, view, unproven);
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
        print_accuracy(name_of(view, player), counts[player]);
    if (unproven) say(ESTIMATE_LEGEND "\n");
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
        print_misses(review, view, player);
}

/* The summary stands where it is seen first: at the end of what scrolls, or atop a page. */
static void print_overview(const Review *review, const View *view) {
    int end = review->game.length + 1;
    console_hide_board();
    (view->is_screen ? print_summary : print_moves)(review, view);
    for (int from = 0; from < end; from += CHART_WIDTH)
        print_chart(review, view, from, from + CHART_WIDTH < end ? from + CHART_WIDTH : end);
    say("\n");
    (view->is_screen ? print_moves : print_summary)(review, view);
}

static const char *name_misses(const Reasons *reasons) {
    if (!reasons->misses_win) return reasons_blame_block(reasons) ? "missed a block" : "";
    return reasons_blame_block(reasons) ? "missed a win and a block" : "missed a win";
}

void review_say_fault(const Review *review, int turn) {
    const View *view = &review->view;
    const char *misses = name_misses(&review->reasons[turn]);
    char change[48] = "", text[160];
    if (review_grade(review, turn) == GRADE_MISTAKE)
        snprintf(change, sizeof change, "turned a %s into a %s",
                 RESULTS[1 + review->outlooks[turn].outcome],
                 RESULTS[1 - review->outlooks[turn + 1].outcome]);
    const char *rest = *change || *misses              ? change
                       : review_is_worse(review, turn) ? "looks like a mistake"
                                                       : "could not block everything";
    snprintf(text, sizeof text, "Move %d: %s played %s, which %s%s%s.",
             ply_of(review, turn) / 2 + 1, name_of(view, review_player(review, turn)),
             view_column(view, review->game.moves[turn]), misses, *misses && *rest ? " and " : "",
             rest);
    say_paragraph(text);
}

static void print_remark(const Review *review, Setup setup, int turn, bool follows_board) {
    if (!setup.view.is_screen && !follows_board) say("\n");
    review_say_fault(review, turn);
    reasons_show(&review->reasons[turn],
                 (Scene){.game = review_game_before(review, turn + 1), .setup = setup});
}

Step review_show(const Review *review, Setup setup, Error *error) {
    if (review->game.length == 0) {
        say("There are no moves to review.\n");
        return STEP_ASK_AGAIN;
    }
    int turns[MAX_CELLS + 1], pages = 1; /* the overview, and then a remark a page */
    for (int turn = 0; turn < review->game.length; turn++)
        if (review_has_remark(review, turn)) turns[pages++] = turn;
    Step step = STEP_ASK_AGAIN;
    for (int page = 0; page >= 0 && page < pages && step == STEP_ASK_AGAIN;) {
        if (page == 0)
            print_overview(review, &review->view);
        else
            print_remark(review, setup, turns[page],
                         page > 1 && review->reasons[turns[page - 1]].has_marks);
        char prompt[64];
        snprintf(prompt, sizeof prompt, "Review, page %d of %d. Press Enter to go on: ", page + 1,
                 pages);
        Question question = {
            prompt, "Left and right turn the pages, and Escape leaves. Type retry to do better.",
            ARROWS_TURN};
        step = console_turn_page(&question, &page, error);
    }
    return step;
}
