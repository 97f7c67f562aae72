/* From a question about an array board to a node, and from what the search finds to an answer. */
#ifndef SOLVER_KERNEL_ROOT_H
#define SOLVER_KERNEL_ROOT_H

#include "solver/kernel/ceding.h"
#include "solver/kernel/search.h"

enum {
    /* Later, a position and its mirror image rarely both come up, unless the root is symmetric. */
    MIRRORED_PLIES = 20,
};

/* Sets up the root with the safe ones of the question's moves. Returns false, with the answer, if
 * one of them wins at once or none is safe. */
RARE bool make_root(const Question *question, Node *root, Answer *answer) {
    const Board *board = question->board;
    Player mover = board_side_to_move(board);
    Cessions cessions = question->cessions ? *question->cessions : (Cessions){0};
    Player ceder = cessions.are_opponents ? player_opponent(mover) : mover;
    *root = (Node){.own = bits_of(discs_of(board, ceder)),
                   .other = bits_of(discs_of(board, player_opponent(ceder))),
                   .taken = board->ply};
    for (int column = 0; column < WIDTH; column++)
        if (cessions.of[column].end) cede(root, column, cessions.of[column]);
    if (ceder != mover) {
        Bits ceders = root->own;
        root->own = root->other;
        root->other = ceders;
        root->seal = seal_of_child(root);
    }
    root->claims = claims_that_count(root, question->goal);
    Bits filled = filled_of(root), playable = PLAYABLE(filled);
    Lanes threats = threats_of(splat(root->own)),
          against = threats_of(splat(root->other)) & ~filled;
    Lanes safe = safe_moves(splat(playable), against);
    Bitboard allowed = 0;
    for (int column = 0; column < WIDTH; column++)
        if (question->moves >> column & 1) allowed |= bitboard_of(playable) & column_cells(column);
    root->against = bits_of(lanes_get(&against, 0));
    root->moves = lanes_get(&safe, 0) & allowed;

    Bitboard wins = lanes_get(&threats, 0) & allowed, blocks = bitboard_of(root->against) & allowed;
    if (wins)
        *answer = (Answer){(CELLS + 1 - root->taken) / 2, column_of(wins), cessions};
    else /* If all is lost, a block at least makes the opponent find the other threat. */
        *answer =
            (Answer){-(CELLS - root->taken) / 2, column_of(blocks ? blocks : allowed), cessions};
    return !wins && root->moves;
}

/* What the history and the corrections have learnt holds for one position, whatever the question.
 */
static void refresh(Prover *prover, const Node *root) {
    uint64_t hash = node_hash(root);
    if (prover->must_forget) memset(prover->recent, 0, sizeof prover->recent);
    if (prover->must_forget || prover->history.root != hash) {
        prover->history = (History){.root = hash};
        if (prover->corrections.is_used)
            memset(&prover->corrections, 0, sizeof prover->corrections);
    }
    prover->must_forget = false;
}

RARE bool is_symmetric(Bits discs) { return !lanes_nonzero(mirror(splat(discs)) ^ discs); }

static void start_search(Search *search, Prover *prover, const SolverContext *context,
                         const Question *question, const Node *root) {
    refresh(prover, root);
    const Book *book = context->book;
    bool book_applies = book && geometry_equals(book->scope.geometry, shape.geometry);
    bool has_twin = is_symmetric(root->own) && is_symmetric(root->other);
    *search = (Search){.prover = prover,
                       .context = context,
                       .root = root,
                       .view = view_of(context->tt),
                       .book_plies = book_applies ? book->deepest : 0,
                       .mirrored_plies = MIRRORED_PLIES + (has_twin ? root->taken : 0),
                       .recent_horizon = RECENT_HORIZON,
                       .horizon = plies_to_decide(root, question->goal),
                       .only_orders = question->order_stake,
                       .underdog = NOBODY,
                       .abandoned_at = NO_PLY};
}

RARE void note_root_order(const Search *search, const Family *family, const Ranks *ranks) {
    MoveOrder *order = &search->prover->root_order;
    order->length = order->offer_count = 0;
    for (unsigned left = family->live; left;) {
        int child = ranks_first(ranks, left);
        order->moves[order->length++] = (uint8_t)column_of(CHILD(family, move, child));
        left ^= 1U << child;
    }
}

RARE void note_root_offers(const Search *search, const Offer *offers, const Ranks *ranks,
                           unsigned left) {
    MoveOrder *order = &search->prover->root_order;
    for (order->offer_count = 0; left;) {
        int first = ranks_first(ranks, left);
        order->offers[order->offer_count++] = offers[first];
        left ^= 1U << first;
    }
}

/* The answer already has the question's cessions, and a legal move in case none reaches the goal.
 * A win by a deadline needs none reported, since its move also wins that soon in the real game. */
RARE void give_answer(const Question *question, Finding found, Answer *answer) {
    answer->bound = found.bound;
    if (found.bound < question->goal) return;
    answer->move = found.cell / ACROSS;
    if (question->goal > 1) return;
    answer->cessions.has_wall |= found.has_wall;
    for (int column = 0; column < WIDTH; column++) {
        int end = (int)(found.cession_ends >> 4 * column & 15);
        if (end) answer->cessions.of[column] = cession_of(question->board->heights[column], end);
    }
}

#endif
