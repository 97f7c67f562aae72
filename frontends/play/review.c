#include "play/review.h"

#include "play/spinner.h"

static bool judge(Review *review, Computer *adviser, const Game *game, Error *error) {
    Search search;
    if (game->board.result != RESULT_NONE)
        search.lines[0] = (Info){.kind = SCORE_EXACT, .value = score_of_finished(&game->board)};
    else if (computer_analyse(adviser, game, 1, &search, error))
        review->best_moves[game->length] = search.move;
    else
        return false;
    review->outlooks[game->length] = outlook_of(&search.lines[0], &game->board);
    review->proofs[game->length] = proof_of(search.lines[0].kind, search.lines[0].value);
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

/* The move that an exact search chose needs no second proof. */
Grade review_grade(const Review *review, int turn) {
    bool is_chosen = review->game->moves[turn] == review->best_moves[turn];
    if (is_chosen && review->proofs[turn].kind == SCORE_EXACT) return GRADE_BEST;
    return grade_move(review->proofs, turn);
}

int review_deciding_turn(const Review *review) {
    int end = review->game->length;
    while (end > 0 && review_grade(review, end - 1) == GRADE_BEST) end--;
    return grade_deciding_ply(review->proofs, 0, end);
}
