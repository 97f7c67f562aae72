#include "play/review.h"

#include "play/spinner.h"

static bool judge(Review *review, Computer *adviser, const Game *game, Error *error) {
    Search search;
    if (game->board.result != RESULT_NONE)
        search.lines[0] = (Info){.kind = SCORE_EXACT, .value = score_of_finished(&game->board)};
    else if (computer_analyse(adviser, game, 1, &search, error))
        review->best_columns[game->length] = search.column;
    else
        return false;
    review->outlooks[game->length] = outlook_of(&search.lines[0], &game->board);
    return true;
}

bool review_make(Review *review, Computer *adviser, const Game *game, Error *error) {
    *review = (Review){.game = game};
    if (game->length == 0) return true;
    /* From the end, so that each search finds the later positions in the engine's table. */
    Game part = *game;
    bool judged;
    spinner_start("Reviewing");
    while ((judged = judge(review, adviser, &part, error)) && part.length > 0)
        board_undo(&part.board, part.moves[--part.length]);
    spinner_stop();
    return judged;
}

Grade review_grade(const Review *review, int move) {
    Outlook before = review->outlooks[move], after = review->outlooks[move + 1];
    if (before.kind == SCORE_EXACT && review->game->moves[move] == review->best_columns[move])
        return GRADE_BEST;
    if (!outlook_is_proven(before) || !outlook_is_proven(after)) return GRADE_UNPROVEN;
    if (-after.outcome < before.outcome) return GRADE_MISTAKE;
    if (before.kind != SCORE_EXACT || after.kind != SCORE_EXACT) return GRADE_KEPT;
    return -after.score < before.score ? GRADE_SLOWER : GRADE_BEST;
}

int review_deciding_move(const Review *review) {
    for (int move = review->game->length - 1; move >= 0; move--) {
        Grade grade = review_grade(review, move);
        if (grade == GRADE_MISTAKE) return move;
        if (grade == GRADE_UNPROVEN) break;
    }
    return -1;
}
