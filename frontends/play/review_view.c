#include "play/review_view.h"

#include <stdio.h>

enum { CELL_WIDTH = 37, CHART_WIDTH = 70, CHART_LABEL_EVERY = 5 };

static const char *const RESULTS[] = {"loss", "draw", "win"};

static int ply_of(const Review *review, int turn) { return review->game->start.ply + turn; }

static Player player_of(const Review *review, int turn) {
    return ply_of(review, turn) % 2 ? PLAYER_SECOND : PLAYER_FIRST;
}

static const char *symbol_of(const View *view, Player player) {
    return disc_symbol(view_disc(view, player));
}

/* Like the next two, returns the width of what it printed. */
static int print_better_move(const Review *review, const View *view, int turn) {
    static const char *const VERBS[] = {"loses", "draws", "wins"};
    Outlook outlook = review->outlooks[turn];
    int width =
        printf("; %s %s", view_column(view, review->best_moves[turn]), VERBS[1 + outlook.outcome]);
    return width + (outlook.moves ? printf(" in %d", outlook.moves) : 0);
}

static int print_guess(const Review *review, const View *view, int turn) {
    Outlook before = review->outlooks[turn], after = review->outlooks[turn + 1];
    Move best = review->best_moves[turn];
    if (best == review->game->moves[turn]) return printf("best?");
    bool looks_bad = before.kind && after.kind && -after.outcome < before.outcome;
    return printf("%s? %s looks best", looks_bad ? "mistake" : "playable", view_column(view, best));
}

static int print_grade(const Review *review, const View *view, int turn) {
    int result = -review->outlooks[turn + 1].outcome, width;
    switch (review_grade(review, turn)) {
    case GRADE_BEST:
        return printf("best");
    case GRADE_KEPT:
        return printf("still a %s", RESULTS[1 + result]);
    case GRADE_SLOWER:
        width = printf(result > 0 ? "slower" : "loses sooner");
        break;
    case GRADE_MISTAKE:
        width = printf("mistake, %s", result < 0 ? "loses" : "draws");
        break;
    default:
        return print_guess(review, view, turn);
    }
    return width + print_better_move(review, view, turn);
}

static void print_moves(const Review *review, const View *view) {
    const Game *game = review->game;
    int name_width = view->style == STYLE_GRID && game->board.geometry.width > 9 ? 2 : 1;
    printf("    %-*s%s", CELL_WIDTH, symbol_of(view, PLAYER_FIRST), symbol_of(view, PLAYER_SECOND));
    for (int turn = 0, width = 0; turn < game->length; turn++) {
        bool is_first = player_of(review, turn) == PLAYER_FIRST;
        if (is_first || turn == 0) printf("\n%2d. ", ply_of(review, turn) / 2 + 1);
        if (!is_first) printf("%*s", CELL_WIDTH - width, "");
        width = printf("%-*s ", name_width, view_column(view, game->moves[turn]));
        width += print_grade(review, view, turn);
    }
    printf("\n");
}

static char chart_mark(const Review *review, int position, Player winner) {
    Outlook outlook = review->outlooks[position];
    Player leader = PLAYER_NONE;
    if (outlook.outcome) leader = outlook_winner(outlook, player_of(review, position));
    if (leader != winner) return '.';
    return outlook_is_proven(outlook) ? '#' : '?';
}

/* A mark for each position from `from` to before `to`. A move's number stands under the position
 * that the first player's disc makes. */
static void print_chart(const Review *review, const View *view, int from, int to) {
    static const Player ROWS[] = {PLAYER_FIRST, PLAYER_NONE, PLAYER_SECOND};
    for (int row = 0; row < 3; row++) {
        if (ROWS[row])
            printf("\n%s wins  ", symbol_of(view, ROWS[row]));
        else
            printf("\n  draw  ");
        for (int position = from; position < to; position++)
            putchar(chart_mark(review, position, ROWS[row]));
    }
    printf("\n  move");
    for (int position = from, width = -2; position < to; position++) {
        int ply = ply_of(review, position), number = (ply + 1) / 2;
        if (ply % 2 && (number % CHART_LABEL_EVERY == 0 || position - from < 2))
            width += printf("%*s%d", position - from - width, "", number);
    }
    printf("\n");
}

static void print_decision(const Review *review, const View *view, int unproven) {
    int turn = review_deciding_turn(review);
    if (turn < 0) {
        printf(unproven ? "No move is proven to have decided the game.\n"
                        : "No move changed the result.\n");
        return;
    }
    printf("Move %d %s: %s played %s, and a %s became a %s.\n", ply_of(review, turn) / 2 + 1,
           review->game->board.result ? "decided the game" : "is decisive so far",
           symbol_of(view, player_of(review, turn)), view_column(view, review->game->moves[turn]),
           RESULTS[1 + review->outlooks[turn].outcome],
           RESULTS[1 - review->outlooks[turn + 1].outcome]);
}

static void print_accuracy(const char *symbol, const int counts[GRADE_COUNT]) {
    int best = counts[GRADE_BEST], mistakes = counts[GRADE_MISTAKE];
    int judged = best + counts[GRADE_SLOWER] + mistakes;
    int open = counts[GRADE_KEPT] + counts[GRADE_UNPROVEN];
    printf("Accuracy of %s: ", symbol);
    if (judged)
        printf("%d%% (%d of %d best, %d mistake%s)", 100 * best / judged, best, judged, mistakes,
               mistakes == 1 ? "" : "s");
    else
        printf("unknown");
    if (open) printf("; %d move%s not proven", open, open == 1 ? "" : "s");
    printf(".\n");
}

void review_print(const Review *review, const View *view) {
    int length = review->game->length;
    if (length == 0) {
        printf("There are no moves to review.\n");
        return;
    }
    print_moves(review, view);
    for (int from = 0; from <= length; from += CHART_WIDTH)
        print_chart(review, view, from,
                    from + CHART_WIDTH <= length ? from + CHART_WIDTH : length + 1);
    printf("\n");

    int counts[3][GRADE_COUNT] = {0};
    for (int turn = 0; turn < length; turn++)
        counts[player_of(review, turn)][review_grade(review, turn)]++;
    int unproven = counts[PLAYER_FIRST][GRADE_UNPROVEN] + counts[PLAYER_SECOND][GRADE_UNPROVEN];
    print_decision(review, view, unproven);
    for (Player player = PLAYER_FIRST; player <= PLAYER_SECOND; player++)
        print_accuracy(symbol_of(view, player), counts[player]);
    if (unproven) puts(ESTIMATE_LEGEND);
}
