/* Ceding a column: the mover claims every second cell of it for the rest of the game, and searches
 * the board without it. On a tall board that one small search stands for all the ways in which the
 * column could fill.
 *
 *     6  .      c      We are O, and cede a column in which X has one disc. We claim the cells
 *     5  .      x      marked c. In the smaller game X has those marked x, and nobody has ours.
 *     4  .  ->  c      The cell on row 2 is under no claim, and stays in play.
 *     3  .      x
 *     2  .      .
 *     1  X      X
 *
 * The smaller game is no better for us than the real one. The opponent is given the cell under each
 * claim at once, and the claimed cells stop the opponent's lines. The ceded cells count as filled,
 * so a win comes no later in the real game, however many of them the opponent plays. So
 *
 *   a win     in the smaller game is a win, with at least the same score;
 *   a draw    is a draw if we are its closer, because the opponent then has to enter the column;
 *   a draw    is even a win if, besides, one of the claims is a wall.
 *
 * A loss says nothing. Nothing makes the opponent play under a claim while there are other moves,
 * so a claimed cell makes no threat of ours. But the closer gets all its claims in the end, so when
 * it plays for any win at all, a draw is enough once they and its discs make a line.
 *
 * The lowest empty cell of the column stays in play if it is not under a claim. The strategies
 * count such a cell like any other that is playable. */
#ifndef SOLVER_KERNEL_CEDING_H
#define SOLVER_KERNEL_CEDING_H

#include "game/geometry.h"
#include "request/cession.h"
#include "solver/kernel/search.h"
#include "solver/kernel/strategies.h"

enum { LEAST_CEDED = 4 }; /* cells, if there is no wall */

/* The claims are on the rows of `end`, and each needs an empty cell under it. */
INLINE Cession cession_of(int lowest_empty, int end) {
    return (Cession){lowest_empty + ((end - lowest_empty) % 2 == 0), end};
}

/* Takes the column out of play. Returns false if the cells that it gives away complete a line. The
 * node's moves are left as they were. */
OUTLINE bool cede(Node *node, int column, Cession cession) {
    Bitboard base = (Bitboard)1 << (column * ACROSS + cession.base);
    Bitboard end = base << (cession.end - cession.base);
    Bits cells = bits_of(column_cells(column) & -base);
    Bits given = bits_of(base * (0x5555 & ROW_BITS(cession.end - cession.base)));
    bool is_sound = !bits_any(given & node->against);
    node->other |= given;
    node->ceded |= cells;
    node->seal |= seal_of(column, end);
    node->taken += HEIGHT - cession.base;
    Lanes against = threats_of(splat(node->other)) & ~filled_of(node);
    node->against = bits_of(lanes_get(&against, 0));
    return is_sound;
}

/* The claims count while the closer plays for any win at all. No cession leads to that goal from
 * another, so every ceded column is then its own, with claims on the closer's rows. They never
 * count where a key would not tell them from dead discs. */
INLINE Bits claims_that_count(const Node *node, int goal) {
    if (keys_drop_dead_discs()) return bits_of(0);
    return node->ceded & CLOSER_ROWS & -(uint64_t)(goal == closer_moves_at(node->taken));
}

/* Whether the closer's discs and standing claims make a line, so that a draw is enough for it. */
INLINE bool has_line_of_claims(const Node *node) {
    return bits_any(node->claims) &&
           has_line((closer_moves_at(node->taken) ? node->own : node->other) | node->claims);
}

INLINE bool may_cede(int goal) {
    return stage_is_on(STAGE_CEDING) && keys_allow_ceding() && goal >= 0;
}

/* The score of a win on the wall, when every cell has filled but those above it. A win in the
 * smaller game adds its own score to this, since it leaves the wall and the cell under it empty
 * too. */
INLINE int wall_score(Offer offer) { return 1 + (HEIGHT - 1 - offer.cession.end) / 2; }

/* The score in the smaller game that secures the goal. Behind a wall a score of 1 is no better than
 * a draw, since the table may have it from a search in which the claims counted. */
INLINE int goal_after(Offer offer, int goal) {
    int rest = offer.has_wall ? goal - wall_score(offer) : goal;
    return rest <= 0 ? 0 : rest + (offer.has_wall && rest == 1);
}

/* What has been secured in the smaller game that the offer leaves, as a finding for the larger. */
INLINE Finding after_ceding(Offer offer, Finding found) {
    found.cession_ends |= (uint64_t)offer.cession.end << 4 * offer.column;
    found.has_wall |= offer.has_wall;
    if (offer.has_wall) found.bound = wall_score(offer) + (found.bound > 1 ? found.bound : 0);
    return found;
}

/* A search for an early win ignores the standing claims, so in a smaller game it cannot rule out a
 * win by them at the very end. */
INLINE int bound_to_keep(const Node *node, int goal, int bound) {
    if (!bits_any(node->ceded)) return bound;
    return goal > 1 && bound < 1 ? 1 : goal < 0 && bound > -1 ? -1 : bound;
}

/* Returns false if the smaller game is lost at once. */
OUTLINE bool accept_offer(const Node *node, int goal, Offer offer, Node *smaller) {
    *smaller = *node;
    if (!cede(smaller, offer.column, offer.cession)) return false;
    smaller->claims = claims_that_count(smaller, goal_after(offer, goal));
    Lanes safe = safe_moves(splat(PLAYABLE(filled_of(smaller))), splat(smaller->against));
    smaller->moves &= lanes_get(&safe, 0);
    return smaller->moves;
}

/* With the claims on the rows of `end`. An upright line that lacks only the cell left in play and
 * the one above it would make us play under a claim. */
INLINE bool make_offer(const Node *node, int column, int end, Offer *offer) {
    Bits playable = PLAYABLE(filled_of(node)) & bits_of(column_cells(column));
    if (!bits_any(playable)) return false;
    int lowest = bitboard_lowest(bitboard_of(playable)) - column * ACROSS;
    *offer = (Offer){column, cession_of(lowest, end), false};
    return offer->cession.base == lowest || !bits_any(ON_UPRIGHT(playable, node->other, 2));
}

/* At most one for each column. A wall makes the mover the closer of the smaller game if it is
 * timely. Without one, the chaser cannot cede for a draw, since it would have to enter the column
 * itself. */
OUTLINE int list_offers(const Node *node, int goal, Offer offers[MOST_COLUMNS]) {
    bool closer = closer_moves_at(node->taken);
    Bits empty = BOARD & ~filled_of(node);
    /* A root whose moves are restricted may have a playable threat, which cannot be claimed. */
    Bits waiting = empty & ~PLAYABLE(filled_of(node));
    Lanes timely = threats_of(splat(node->own)) & waiting & (closer ? CLOSER_ROWS : ~CLOSER_ROWS);
    int count = 0;
    for (int column = 0; column < WIDTH; column++) {
        Bitboard walls = lanes_get(&timely, 0) & column_cells(column);
        if (walls &&
            make_offer(node, column, bitboard_lowest(walls) - column * ACROSS, &offers[count]))
            offers[count++].has_wall = true;
        else if ((closer || goal > 0) &&
                 bits_count(empty & bits_of(column_cells(column))) >= LEAST_CEDED)
            count += make_offer(node, column, HEIGHT - 1, &offers[count]);
    }
    return count;
}

#endif
