#include "play/review/review.h"

#include <string.h>

#include "game/geometry.h"
#include "play/screen/spinner.h"

static bool is_worse(const Judgement *verdict) {
    return verdict->grade == GRADE_MISTAKE || verdict->grade == GRADE_DOUBTFUL;
}

static bool judge(Review *review, Computer *adviser, int turn, Error *error) {
    Game before = review_game_before(review, turn);
    Move move = review->game.moves[turn];
    Judgement *verdict = &review->verdicts[turn];
    spinner_count(review->game.length - turn, review->game.length - review->opening_length);
    return computer_grade(adviser, &before, move, verdict, error) &&
           computer_explain(adviser, &before, move, &review->view,
                            is_worse(verdict) ? thoroughness_for(verdict->played)
                                              : EXPLAIN_AT_A_GLANCE,
                            &review->reasons[turn], error);
}

/* Its discs were placed to be fair, not to win. */
static int whole_opening(const Game *game, int opening_length) {
    int placed = game->swap_after - game->start.ply;
    if (placed > game->length) placed = game->length;
    return placed > opening_length ? placed : opening_length;
}

bool review_make(Review *review, Computer *adviser, const Game *game, int opening_length,
                 const View *view, Error *error) {
    review->game = *game;
    review->opening_length = opening_length = whole_opening(game, opening_length);
    review->game.swap_after = review->game.is_swapped = false; /* the rest is about colours */
    review->view = *view;
    bool judged = true;
    spinner_start("Reviewing");
    /* From the end, so that each search finds the later positions in the engine's table. */
    for (int turn = game->length - 1; judged && turn >= opening_length; turn--)
        judged = judge(review, adviser, turn, error);
    spinner_stop();
    if (!judged) review->view = (View){0};
    return judged;
}

bool review_is_of(const Review *review, const Game *game, int opening_length, const View *view) {
    const Game *own = &review->game;
    return review->view.first == view->first && review->view.style == view->style &&
           own->length == game->length &&
           review->opening_length == whole_opening(game, opening_length) &&
           geometry_equals(own->board.geometry, game->board.geometry) &&
           memcmp(own->board.cells, game->board.cells, sizeof game->board.cells) == 0 &&
           memcmp(own->moves, game->moves, game->length * sizeof *game->moves) == 0;
}

Game review_game_before(const Review *review, int turn) {
    Game game = review->game;
    while (game.length > turn) game_undo(&game);
    return game;
}

Score review_score(const Review *review, int position) {
    return position < review->game.length ? review->verdicts[position].best
                                          : score_negated(review->verdicts[position - 1].played);
}

static bool has_remark(const Review *review, int turn) {
    const Judgement *verdict = &review->verdicts[turn];
    return turn >= review->opening_length &&
           (is_worse(verdict) || verdict->oversights || review->reasons[turn].leaves_threat);
}

static bool misses_same_cell(const Review *review, int turn, int other) {
    Move best = review->verdicts[turn].best_move;
    int between = 0;
    for (int i = turn < other ? turn : other; i < (turn < other ? other : turn); i++)
        between += review->game.moves[i] == best;
    return (turn - other) % 2 == 0 && best == review->verdicts[other].best_move && !between;
}

int review_list_remarks(const Review *review, Player player, Remark remarks[MAX_CELLS],
                        int *moments) {
    const Judgement *verdicts = review->verdicts;
    int length = review->game.length, count = 0, weights[MAX_CELLS] = {0};
    bool is_left[MAX_CELLS] = {0};
    for (int turn = 0; turn < length; turn++) {
        is_left[turn] =
            has_remark(review, turn) && (!player || review_player(review, turn) == player);
        weights[turn] = is_left[turn] ? verdicts[turn].weight : 0;
    }
    while (count < MOST_MOMENTS && length) {
        int best = 0, repeats = -1;
        for (int turn = 0; turn < length; turn++)
            if (weights[turn] > weights[best]) best = turn;
        if (!weights[best]) break;
        for (int turn = 0; turn < length; turn++) {
            if (!weights[turn] || !misses_same_cell(review, best, turn)) continue;
            weights[turn] = 0;
            repeats++;
        }
        is_left[best] = false;
        remarks[count++] = (Remark){best, repeats};
    }
    *moments = count;
    for (int turn = 0; turn < length; turn++)
        if (is_left[turn]) remarks[count++] = (Remark){turn, 0};
    return count;
}

int review_deciding_turn(const Review *review) {
    Grade grades[MAX_CELLS];
    for (int turn = review->opening_length; turn < review->game.length; turn++)
        grades[turn] = review->verdicts[turn].grade;
    return grade_deciding_ply(grades, review->opening_length, review->game.length);
}
