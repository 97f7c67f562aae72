/* Strategies that settle a position without search, after Victor Allis's rules. Each pairs up empty
 * cells, and answers the opponent's disc in one cell of a pair with a disc in the other.
 *
 * All are tried on the children of a node, for the side that has just moved. */
#ifndef KERNEL_ZUGZWANG_H
#define KERNEL_ZUGZWANG_H

#include "kernel/node.h"

/* For each score from 0 to 3, the lanes that are sure to reach it. */
typedef struct {
    unsigned reaching[4];
} Secured;

/* The second player answers every move in the same column, and so gets each even cell that is not
 * playable yet (claimeven). Playable even cells come in pairs, so one answers another; the opponent
 * is granted them all. Such play cannot lose if the opponent has no line in the remaining cells,
 * where these do not count:
 *   - cells above a threat on a claimed cell, since the game ends there;
 *   - lines straight above a line of claimed cells, since that one is complete first.
 * A line of claimed cells wins by the last ply, a threat on row 4 two plies sooner, on row 2 four.
 */
INLINE Secured second_player_follows(const Children *children, unsigned live) {
    Lanes ours = children->own | (children->empty & EVEN_ROWS & ~children->playable);
    Lanes threats = children->threats & ours;
    Lanes theirs = (BOARD & ~ours & up_to(threats)) | children->other;
    Lanes losses = LINES_INSIDE(theirs, UP), wins = splat(0);
    for (int step = FALLING; step <= RISING; step++) {
        Lanes lines = LINES_INSIDE(ours, step);
        losses |= LINES_INSIDE(theirs, step) & up_to(lines);
        wins |= lines;
    }
    unsigned holds = live & ~lanes_nonzero(losses);
    if (!holds) return (Secured){0};
    return (Secured){{holds, holds & lanes_nonzero(wins),
                      holds & lanes_nonzero(threats & (ROW(2) | ROW(4))),
                      holds & lanes_nonzero(threats & ROW(2))}};
}

/* The first player, with a threat on an odd row, sets its column aside. The cells elsewhere are
 * then even in number, so the first player claims the even ones as above, and the opponent must at
 * last play under the threat. Below it the opponent gets the even cells and the playable one. A
 * threat on row 5 wins on ply 41 at the latest, and one on row 3 on ply 39. */
INLINE Secured first_player_follows(const Children *children, unsigned live) {
    Lanes waiting = children->threats & ~children->playable;
    Lanes odd = waiting & ODD_ROWS, low = waiting & ROW(3);
    live &= lanes_nonzero(odd);
    if (!live) return (Secured){0};
    odd = choose(low, low, odd);
    Lanes threat = odd & -odd, foot = (threat >> 2 | threat >> 4) & BOTTOM;
    Lanes column = (foot << HEIGHT) - foot, under = column & (threat - 1) & children->empty;
    Lanes elsewhere = (children->playable | (children->empty & ODD_ROWS)) & ~column;
    Lanes theirs = children->other | (elsewhere & up_to(waiting & EVEN_ROWS)) |
                   (under & (EVEN_ROWS | children->playable));
    Lanes losses = LINES_INSIDE(theirs, UP);
    for (int step = FALLING; step <= RISING; step++) losses |= LINES_INSIDE(theirs, step);
    unsigned wins = live & ~lanes_nonzero(losses);
    return (Secured){{wins, wins, wins & lanes_nonzero(low), 0}};
}

/* The cells that the opponent never gets if the lowest of `wanted` in each column is claimed, and
 * every second cell above it. A claim on one of our threats, a wall, also shuts off all above. */
INLINE Lanes claims_from(Lanes wanted, Lanes walls) {
    Lanes claims = wanted & up_to(wanted);
    claims = SPREAD(claims, 2) & BOARD;
    claims = SPREAD(claims, 2) & BOARD;
    return claims | (((BOTTOM << HEIGHT) - (claims & walls)) & BOARD);
}

/* Of each line that is not upright, one cell among `open`: the highest of a diagonal, and the
 * nearest to the centre of a row. */
INLINE Lanes cells_to_stop(Lanes cells, Lanes open) {
    Lanes rising = CELLS_OF(LINES_INSIDE(cells, RISING), RISING) & open;
    Lanes falling = CELLS_OF(LINES_INSIDE(cells, FALLING), FALLING) & open;
    Lanes across = CELLS_OF(LINES_INSIDE(cells, ACROSS), ACROSS) & open;
    Lanes left = across & (COLUMN(0) | COLUMN(1) | COLUMN(2) | COLUMN(3));
    Lanes right = across & (COLUMN(3) | COLUMN(4) | COLUMN(5) | COLUMN(6));
    return (rising & ~(rising >> RISING | rising >> 2 * RISING | rising >> 3 * RISING)) |
           (falling & ~(falling << FALLING | falling << 2 * FALLING | falling << 3 * FALLING)) |
           (left & ~(left >> ACROSS | left >> 2 * ACROSS | left >> 3 * ACROSS)) |
           (right & ~(right << ACROSS | right << 2 * ACROSS | right << 3 * ACROSS));
}

/* The lanes in which no move of ours loses at once before only `spare` cells are empty.
 *
 * Either side can claim any cell that is not playable, by never playing under it and taking it as
 * soon as the opponent does. This works until nothing else is left to play, that is until only the
 * lowest claim of each column, the cell below it and the cells above it are empty. So if those are
 * at most `spare`, and every line of the opponent holds a claim, no loss comes sooner. The claims
 * are a guess, which is then checked: the opponent's threats, our own where they shut something
 * off, and a cell of each line that is left.
 *
 * An upright line needs no claim, since a pair of its cells stops it. Only when it lacks just two
 * cells can that pair clash with a claim, the one right above, which is then given up. */
INLINE unsigned delays_defeat(const Node *node, const Children *children, int spare) {
    Bits contested = CELLS_OF_PACKED(node->other_lines) & ~node->other;
    contested |= contested >> 1 & BOARD;
    contested |= contested >> 2 & BOARD;
    contested |= contested >> 2 & BOARD;

    Lanes clashing = (children->playable & (node->other << 1 & node->other << 2)) << 2;
    Lanes open = children->empty & ~children->playable & ~clashing;
    Lanes walls = children->threats & open, theirs = children->other | children->empty;
    Lanes wanted = (open & node->against) | (walls & contested);
    wanted |= cells_to_stop(theirs & ~claims_from(wanted, walls), open);

    theirs &= ~claims_from(wanted, walls) | clashing;
    Lanes losses =
        LINES_INSIDE(theirs, FALLING) | LINES_INSIDE(theirs, ACROSS) | LINES_INSIDE(theirs, RISING);
    Lanes reserved = BOARD & ~(up_to(wanted >> 1) >> 1);
    return ~lanes_nonzero(losses | ((Bits)spare - lanes_count(reserved)) >> 63);
}

#endif
