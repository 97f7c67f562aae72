#include "play/review.h"

#include <string.h>

#include "game/geometry.h"
#include "play/spinner.h"

bool review_assess(Computer *adviser, const Game *game, Search *search, Error *error) {
    *search = (Search){.move = NO_MOVE};
    if (game->board.result == RESULT_NONE) return computer_analyse(adviser, game, 1, search, error);
    search->lines[0] = (Info){.kind = SCORE_EXACT, .value = score_of_finished(&game->board)};
    return true;
}

/* The position after `part` must have been judged. */
static bool judge(Review *review, Computer *adviser, const Game *part, Error *error) {
    int turn = part->length;
    Search search;
    spinner_count(review->game.length - turn + 1, review->game.length + 1);
    if (!review_assess(adviser, part, &search, error)) return false;
    review->outlooks[turn] = outlook_of(&search.lines[0], &part->board);
    review->proofs[turn] = proof_of(search.lines[0].kind, search.lines[0].value);
    if (turn == review->game.length) return true;
    review->best_moves[turn] = search.move;
    Effort effort =
        review_is_worse(review, turn) ? outlook_effort(review->outlooks[turn + 1]) : EFFORT_GLANCE;
    return computer_explain(adviser, part, review->game.moves[turn], &review->view, effort,
                            &review->reasons[turn], error);
}

bool review_make(Review *review, Computer *adviser, const Game *game, const View *view,
                 Error *error) {
    review->game = *game;
    review->view = *view;
    if (game->length == 0) return true;
    /* From the end, so that each search finds the later positions in the engine's table. */
    Game part = *game;
    bool judged;
    spinner_start("Reviewing");
    while ((judged = judge(review, adviser, &part, error)) && part.length > 0) game_undo(&part);
    spinner_stop();
    if (!judged) review->view = (View){0};
    return judged;
}

bool review_is_of(const Review *review, const Game *game, const View *view) {
    const Game *own = &review->game;
    return review->view.first == view->first && review->view.style == view->style &&
           own->length == game->length &&
           geometry_equals(own->board.geometry, game->board.geometry) &&
           memcmp(own->board.cells, game->board.cells, sizeof game->board.cells) == 0 &&
           memcmp(own->moves, game->moves, game->length * sizeof *game->moves) == 0;
}

Game review_game_before(const Review *review, int turn) {
    Game game = review->game;
    while (game.length > turn) game_undo(&game);
    return game;
}

bool review_is_worse(const Review *review, int turn) {
    Outlook before = review->outlooks[turn], after = review->outlooks[turn + 1];
    return review->game.moves[turn] != review->best_moves[turn] && before.kind && after.kind &&
           -after.outcome < before.outcome;
}

bool review_has_remark(const Review *review, int turn) {
    const Reasons *reasons = &review->reasons[turn];
    return review_is_worse(review, turn) || reasons->misses_win || reasons->misses_block;
}

/* The move that an exact search chose needs no second proof. */
Grade review_grade(const Review *review, int turn) {
    bool is_chosen = review->game.moves[turn] == review->best_moves[turn];
    if (is_chosen && review->proofs[turn].kind == SCORE_EXACT) return GRADE_BEST;
    return grade_move(review->proofs, turn);
}

int review_deciding_turn(const Review *review) {
    int end = review->game.length;
    while (end > 0 && review_grade(review, end - 1) == GRADE_BEST) end--;
    return grade_deciding_ply(review->proofs, 0, end);
}
