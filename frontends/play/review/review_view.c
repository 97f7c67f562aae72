#include "play/review/review_view.h"

#include <stdio.h>
#include <string.h>

enum { CELL_WIDTH = 37, CHART_WIDTH = 70, CHART_LABEL_EVERY = 5 };

static const char *result_of(Score score) {
    static const char *const RESULTS[] = {"loss", "draw", "win"};
    return RESULTS[1 + score_outcome(score)];
}

static const char *plural(long long count) { return count == 1 ? "" : "s"; }

static int ply_of(const Review *review, int turn) { return review->game.start.ply + turn; }

static const char *name_of(const View *view, Player player) {
    return view_name(view, view_disc(view, player));
}

/* Like the next two, returns the width of what it printed. */
static int print_better_move(const Review *review, const View *view, int turn) {
    static const char *const VERBS[] = {"loses", "draws", "wins"};
    const Judgement *verdict = &review->verdicts[turn];
    Game before = review_game_before(review, turn);
    int moves = score_winning_moves(&before.board, verdict->best);
    int width = say("; %s %s", view_column(view, verdict->best_move),
                    VERBS[1 + score_outcome(verdict->best)]);
    return width + (moves ? say(" in %d", moves) : 0);
}

static int print_guess(const Review *review, const View *view, int turn) {
    const Judgement *verdict = &review->verdicts[turn];
    if (verdict->best_move == review->game.moves[turn]) return say("best?");
    return say("%s? %s looks best", verdict->grade == GRADE_DOUBTFUL ? "mistake" : "playable",
               view_column(view, verdict->best_move));
}

static int print_grade(const Review *review, const View *view, int turn) {
    if (turn < review->opening_length) return say("opening");
    const Judgement *verdict = &review->verdicts[turn];
    int width;
    switch (verdict->grade) {
    case GRADE_BEST:
        return say("best");
    case GRADE_KEPT:
        return say("still a %s", result_of(verdict->played));
    case GRADE_SLOWER:
        width = say(verdict->played.value > 0 ? "slower" : "loses sooner");
        break;
    case GRADE_MISTAKE:
        width = say("mistake, %s", verdict->played.value < 0 ? "loses" : "draws");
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
    Score score = review_score(review, position);
    Player mover = review_player(review, position), leader = PLAYER_NONE;
    if (score_outcome(score)) leader = score.value > 0 ? mover : player_opponent(mover);
    if (leader != winner) return '.';
    return score_is_proven(score) ? '#' : '?';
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

static void print_decision(const Review *review, const View *view, bool has_estimates) {
    int turn = review_deciding_turn(review);
    if (turn < 0) {
        say(has_estimates ? "No move is proven to have decided the game.\n"
                          : "No move changed the result.\n");
        return;
    }
    say("Move %d %s: %s played %s, and a %s became a %s.\n", ply_of(review, turn) / 2 + 1,
        review->game.board.result ? "decided the game" : "is decisive so far",
        name_of(view, review_player(review, turn)), view_column(view, review->game.moves[turn]),
        result_of(review->verdicts[turn].best), result_of(review->verdicts[turn].played));
}

static void print_accuracy(const char *name, const long long counts[GRADE_COUNT]) {
    long long mistakes = counts[GRADE_MISTAKE], doubtful = counts[GRADE_DOUBTFUL];
    long long open = counts[GRADE_KEPT] + counts[GRADE_UNPROVEN] + doubtful;
    int accuracy = grade_accuracy(counts);
    say("Accuracy of %s: ", name);
    if (accuracy >= 0)
        say("%d%% (%lld of %lld best, %lld mistake%s)", accuracy, counts[GRADE_BEST],
            grade_measured_moves(counts), mistakes, plural(mistakes));
    else if (mistakes)
        say("unknown (%lld mistake%s)", mistakes, plural(mistakes));
    else
        say("unknown");
    if (open) say("; %lld move%s not proven", open, plural(open));
    if (doubtful) say(", %lld doubtful", doubtful);
    say(".\n");
}

/* A miss need not change the result, so the accuracy does not tell of it. */
static void print_misses(const Review *review, const View *view, Player player) {
    int wins = 0, blocks = 0;
    for (int turn = review->opening_length; turn < review->game.length; turn++) {
        if (review_player(review, turn) != player) continue;
        wins += (review->verdicts[turn].oversights & OVERSIGHT_MISSES_WIN) != 0;
        blocks += (review->verdicts[turn].oversights & OVERSIGHT_MISSES_BLOCK) != 0;
    }
    if (wins + blocks == 0) return;
    say("%s missed ", name_of(view, player));
    if (wins) say("%d win%s%s", wins, plural(wins), blocks ? " and " : "");
    if (blocks) say("%d block%s", blocks, plural(blocks));
    say(".\n");
}

static void print_summary(const Review *review, const View *view) {
    long long counts[3][GRADE_COUNT] = {0};
    bool has_estimates = false;
    for (int turn = review->opening_length; turn < review->game.length; turn++) {
        Grade grade = review->verdicts[turn].grade;
        counts[review_player(review, turn)][grade]++;
        has_estimates |= grade == GRADE_UNPROVEN || grade == GRADE_DOUBTFUL;
    }
    print_decision(review, view, has_estimates);
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
        print_accuracy(name_of(view, player), counts[player]);
    if (has_estimates) say(ESTIMATE_LEGEND "\n");
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
        print_misses(review, view, player);
}

/* The summary stands where it is seen first: at the end of what scrolls, or atop a page. */
static void print_overview(const Review *review, const View *view) {
    int end = review->game.length + 1;
    console_hide_board();
    (view->is_screen ? print_summary : print_moves)(review, view);
    for (int from = review->opening_length; from < end; from += CHART_WIDTH)
        print_chart(review, view, from, from + CHART_WIDTH < end ? from + CHART_WIDTH : end);
    say("\n");
    (view->is_screen ? print_moves : print_summary)(review, view);
}

static const char *name_oversights(unsigned oversights) {
    bool misses_win = oversights & OVERSIGHT_MISSES_WIN;
    if (oversights & OVERSIGHT_MISSES_BLOCK)
        return misses_win ? "missed a win and a block" : "missed a block";
    if (misses_win) return "missed a win";
    return oversights & OVERSIGHT_OPENS_CELL ? "allowed a win in one" : "";
}

void review_say_fault(const Review *review, int turn) {
    const View *view = &review->view;
    const Judgement *verdict = &review->verdicts[turn];
    const char *misses = name_oversights(verdict->oversights);
    char rest[96] = "", text[192];
    if (verdict->grade == GRADE_MISTAKE)
        snprintf(rest, sizeof rest, "turned a %s into a %s", result_of(verdict->best),
                 result_of(verdict->played));
    else if (!*misses && verdict->grade == GRADE_DOUBTFUL)
        snprintf(rest, sizeof rest,
                 "looks like a mistake: the chance to win falls from %d%% to %d%%",
                 score_chance(verdict->best), score_chance(verdict->played));
    else if (!*misses)
        snprintf(rest, sizeof rest, "could not block everything");
    snprintf(text, sizeof text, "Move %d: %s played %s, which %s%s%s.",
             ply_of(review, turn) / 2 + 1, name_of(view, review_player(review, turn)),
             view_column(view, review->game.moves[turn]), misses, *misses && *rest ? " and " : "",
             rest);
    say_paragraph(text);
}

/* Returns whether it ends with a board. */
static bool print_remark(const Review *review, Setup setup, Remark remark, bool follows_board) {
    int turn = remark.turn;
    if (!setup.view.is_screen && !follows_board) say("\n");
    review_say_fault(review, turn);
    if (remark.repeats)
        say("The same happened %d more time%s.\n", remark.repeats, plural(remark.repeats));
    return reasons_show(&review->reasons[turn],
                        (Scene){.game = review_game_before(review, turn + 1), .setup = setup});
}

Flow review_show(const Review *review, Setup setup, bool is_whole, Error *error) {
    if (review->game.length == review->opening_length) {
        say("There are no moves to review%s.\n",
            review->opening_length ? " after the opening" : "");
        return FLOW_ASK_AGAIN;
    }
    Remark remarks[MAX_CELLS];
    int moments, count = review_list_remarks(review, PLAYER_NONE, remarks, &moments);
    int pages = 1 + (is_whole ? count : moments); /* the overview, and then a remark a page */
    Flow flow = FLOW_ASK_AGAIN;
    bool follows_board = false;
    for (int page = 0; page >= 0 && page < pages && flow == FLOW_ASK_AGAIN;) {
        if (page == 0)
            print_overview(review, &review->view);
        else
            follows_board = print_remark(review, setup, remarks[page - 1], follows_board);
        if (page == pages - 1 && page < count)
            say("Type 'review all' for %d more remark%s.\n", count - page, plural(count - page));
        char prompt[64];
        snprintf(prompt, sizeof prompt, "Review, page %d of %d. Press Enter to go on: ", page + 1,
                 pages);
        Prompt question = {
            prompt, "Left and right turn the pages, and Escape leaves. Type retry to do better.",
            ARROWS_TURN};
        flow = console_turn_page(&question, &page, error);
    }
    return flow;
}
