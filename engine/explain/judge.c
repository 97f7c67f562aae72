#include "explain/judge.h"

#include "search/search.h"

/* Before the colours are settled, who wins in how many moves depends on who takes which. So only
 * results are compared there. */
static Report search_among(SearchContext *context, Worker *worker, const Board *board,
                           int swap_after, MoveSet moves, Budget *budget, Share share) {
    Limits limits = {.moves = moves, .swap_after = swap_after};
    Report report = search_share(context, worker, board, limits, budget, share);
    if (swap_after) report.score = score_without_distance(report.score);
    return report;
}

Judgement judge_move(SearchContext *context, Worker *worker, const Board *board, int swap_after,
                     Move move, Budget *budget) {
    bool may_swap = swap_after && board->ply == swap_after;
    MoveSet rivals = board_legal_moves(board) | (MoveSet)may_swap << SWAP_MOVE;
    if (move == NO_MOVE || rivals == 1U << move) {
        Report best = search_among(context, worker, board, swap_after, rivals, budget, SHARE_ALL);
        return grade_move(board, best.variation[0], best.score, best.variation[0], best.score);
    }
    /* The move comes first: its search is the smaller, and leaves the other its time and tables. */
    Score played =
        search_among(context, worker, board, swap_after, 1U << move, budget, SHARE_HALF).score;
    /* A second search with less time might not see the loss, and choose the same move. */
    bool is_lost = score_is_proven(played) && played.value < 0;
    if (is_lost) rivals &= ~(1U << move);
    Report best = search_among(context, worker, board, swap_after, rivals, budget, SHARE_ALL);
    if (is_lost && score_is_proven(best.score) && best.score.value < 0) {
        /* All moves lose, and only exact distances can tell which holds out longest. */
        if (played.kind != SCORE_EXACT)
            best.score = (Score){SCORE_DECIDED, -1};
        else if (best.score.kind == SCORE_EXACT && best.score.value < played.value)
            return grade_move(board, move, played, move, played);
    }
    return grade_move(board, move, played, best.variation[0], best.score);
}
