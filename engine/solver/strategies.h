/* Strategies that settle a position without search, after Victor Allis's rules. Each pairs up empty
 * cells, and answers the opponent's disc in one cell of a pair with a disc in the other.
 *
 * All are tried on the children of a node, for the side that has just moved. Rows are counted from
 * the top, so the arguments hold for any width and height. */
#ifndef SOLVER_STRATEGIES_H
#define SOLVER_STRATEGIES_H

#include "solver/node.h"

/* For each score from 0 to 3, the lanes that are sure to reach it. */
typedef struct {
    unsigned reaching[4];
} Secured;

/* The closer answers every move in the same column, and so gets each cell of the closer's rows that
 * is not playable yet (claimeven). The playable ones are even in number, so one answers another;
 * the opponent is granted them all. Such play cannot lose if the opponent has no line in the other
 * cells, where these do not count:
 *   - cells above a threat on a claimed cell, since the game ends there;
 *   - lines straight above a line of claimed cells, since that one is complete first.
 * A line of claimed cells wins by the last ply, and a threat before the cells above it fill. */
INLINE Secured closer_follows(const Node *node, const Children *children, unsigned live) {
    Lanes ours = children->own | (children->empty & CLOSER_ROWS & ~children->playable);
    Lanes threats = children->threats & ours;
    Lanes theirs = (BOARD & ~ours & up_to(threats)) | node->other;
    Lanes losses = LINES_INSIDE(theirs, UP), wins = {0};
    EACH_SIDEWAYS () {
        Lanes lines = LINES_INSIDE(ours, step);
        losses |= LINES_INSIDE(theirs, step) & up_to(lines);
        wins |= lines;
    }
    unsigned holds = live & ~lanes_nonzero(losses);
    if (!holds) return (Secured){0};
    return (Secured){{holds, holds & lanes_nonzero(wins),
                      holds & lanes_nonzero(threats & BELOW_TOP(2)),
                      holds & lanes_nonzero(threats & BELOW_TOP(4))}};
}

/* The chaser, with a threat off the closer's rows, sets its column aside. The cells
 * elsewhere are then even in number, so the chaser claims there as above, and the closer must at
 * last play under the threat. Below it the closer gets the closer's rows and the playable cell. */
INLINE Secured chaser_follows(const Node *node, const Children *children, unsigned live) {
    Lanes waiting = children->threats & ~children->playable;
    Lanes timely = waiting & ~CLOSER_ROWS, low = timely & BELOW_TOP(3);
    live &= lanes_nonzero(timely);
    if (!live) return (Secured){0};
    timely = choose(low, low, timely);
    Lanes threat = timely ^ without_lowest(timely), column = columns_with(threat);
    Lanes under = column & ~upwards_from(threat) & (CLOSER_ROWS | children->playable);
    Lanes elsewhere = ~column & (~CLOSER_ROWS | children->playable) & up_to(waiting & CLOSER_ROWS);
    Lanes theirs = node->other | ((under | elsewhere) & children->empty);
    Lanes losses = LINES_INSIDE(theirs, UP);
    EACH_SIDEWAYS () losses |= LINES_INSIDE(theirs, step);
    unsigned wins = live & ~lanes_nonzero(losses);
    return (Secured){{wins, wins, wins & lanes_nonzero(low), 0}};
}

/* The cells that the opponent never gets if the lowest of `wanted` in each column is claimed, and
 * every second cell above it. A claim on one of our threats, a wall, also shuts off all above. */
INLINE Lanes claims_from(Lanes wanted, Lanes walls) {
    Lanes lowest = wanted & up_to(wanted);
    Lanes claims = (SUB(CEILING, lowest & CLOSER_ROWS) & CLOSER_ROWS) |
                   (SUB(CEILING, lowest & ~CLOSER_ROWS) & (BOARD & ~CLOSER_ROWS));
    return claims | upwards_from(claims & walls);
}

#define NO_CELL_WITHIN_THREE(cells, SHIFT, step)                                                   \
    ((cells) & ~(SHIFT(cells, step) | SHIFT(cells, 2 * (step)) | SHIFT(cells, 3 * (step))))

/* Of each line in `cells` that is not upright, one cell among `open`: the highest of a diagonal,
 * and the nearest to the centre of a row. */
INLINE Lanes cells_to_stop(Lanes cells, Lanes open) {
    Lanes rising = CELLS_OF(LINES_INSIDE(cells, RISING), RISING) & open;
    Lanes falling = CELLS_OF(LINES_INSIDE(cells, FALLING), FALLING) & open;
    Lanes across = CELLS_OF(LINES_INSIDE(cells, ACROSS), ACROSS) & open;
    return NO_CELL_WITHIN_THREE(rising, SHR, RISING) | NO_CELL_WITHIN_THREE(falling, SHL, FALLING) |
           NO_CELL_WITHIN_THREE(across & LEFT_HALF, SHR, ACROSS) |
           NO_CELL_WITHIN_THREE(across & RIGHT_HALF, SHL, ACROSS);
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
 * An upright line of four or more needs no claim: pair the free cells of its column from below, and
 * it holds a pair. Only if it lacks just two cells can that pair clash with a claim, the one right
 * above, which is then given up. */
INLINE unsigned delays_defeat(const Node *node, const Children *children, int spare) {
    if (CONNECT < 4) return 0;
    Bits contested = bits_of(0);
    for (int i = 0; i < SHEAVES; i++) contested |= CELLS_OF_SHEAF(node->other_lines[i], i);
    Lanes clashing = SHL(children->playable & (SHL(node->other, 1) & SHL(node->other, 2)), 2);
    Lanes open = children->empty & ~children->playable & ~clashing;
    Lanes walls = children->threats & open, theirs = node->other | children->empty;
    Lanes wanted = (open & node->against) | (walls & columns_with(upwards_from(walls) & contested));
    wanted |= cells_to_stop(theirs & ~claims_from(wanted, walls), open);

    theirs &= ~claims_from(wanted, walls) | clashing;
    Lanes reserved = lanes_total(words_count(upwards_from(SHR(wanted, UP))));
    Lanes failures = ((uint64_t)spare - reserved) >> 63;
    EACH_SIDEWAYS () failures |= LINES_INSIDE(theirs, step);
    return ~lanes_nonzero(failures);
}

#endif
