/* Strategies that settle a position without search, after Victor Allis's rules. They are tried on
 * the children of a node, for the side that has just moved, and rest on two ways to deny cells:
 *
 *   a claim   of a cell that is not playable: we never play under it, and take it as soon as the
 *             opponent does. With it goes every second cell above it
 *   a pair    of playable cells: we take one as soon as the opponent takes the other
 *
 * A claim on one of our threats is a wall. The game ends there, so it denies all above it too.
 *
 *     6  c . . .        We are O, and X is to move. In column a we claim the cells marked c: if X
 *     5  . . . .        plays a3 we take a4, and if it then plays a5 we take a6. In the same way
 *     4  c . w .        we claim c4, where we threaten a line, so that is a wall: X cannot play
 *     3  . p . p        c3, and c5 and c6 are never reached. The cells marked p are a pair.
 *     2  O X X O
 *        a b c d
 *
 * Claims hold until we are stuck: until we are to move, and could only play under one. The number
 * of empty cells is then odd if we are the closer, and even if not. Rows are counted from the top,
 * so the arguments hold for any width and height. */
#ifndef SOLVER_KERNEL_STRATEGIES_H
#define SOLVER_KERNEL_STRATEGIES_H

#include "solver/kernel/cover.h"
#include "solver/kernel/node.h"

/* A way to answer every move in its own column. */
typedef struct {
    Lanes ours;            /* our discs and claims */
    Lanes reach;           /* the cells up to the walls */
    Lanes loose;           /* playable cells that are left over */
    Lanes lines[SIDEWAYS]; /* the opponent's, if it gets all of those */
} Following;

/* The lowest threat off the closer's rows in each column, less one if it takes that to leave an
 * even number of them to the closer or an odd number to the chaser. A high one is the least missed.
 */
INLINE Lanes odd_walls(Lanes waiting, bool closer) {
    Lanes odd = waiting & ~CLOSER_ROWS;
    odd &= UP_TO(odd);
    Lanes high = odd & shape.upper_rows, spared = choose(high, high, odd);
    Lanes is_surplus = (lanes_count(odd) ^ (uint64_t)!closer) & 1;
    return words_choose(is_surplus, odd ^ spared ^ WITHOUT_LOWEST(spared), odd);
}

/* We claim the closer's rows (claimeven), but the other rows in the columns of the odd walls. Each
 * of those columns keeps an odd number of cells empty, and every other an even number, so we are
 * never stuck. The playable cells that are under no claim are even in number, and one answers
 * another. A line straight above a line of ours does not count, since ours is complete first.
 *
 * Returns the lanes in which no line of the opponent is left, unless it has two loose cells. */
INLINE unsigned follow(const Node *node, const Children *children, bool closer, Following *way) {
    Lanes walls = odd_walls(children->threats & ~children->playable, closer);
    Lanes rows = CLOSER_ROWS ^ COLUMNS_WITH(walls);
    Lanes claims = children->empty & rows & ~children->playable;
    way->reach = UP_TO(claims & children->threats);
    way->ours = children->own | (claims & way->reach);
    way->loose = children->playable & rows;
    Lanes theirs = node->other | (children->empty & ~claims & way->reach);
    Lanes hopeless = LINES_INSIDE(theirs, UPRIGHT);
    EACH_SIDEWAYS (direction) {
        Lanes lines = LINES_INSIDE(theirs, direction) & UP_TO(LINES_INSIDE(way->ours, direction));
        way->lines[direction] = lines;
        hopeless |= lines & ~LINES_WITH_TWO(way->loose, direction);
    }
    return ~lanes_nonzero(hopeless) & (closer ? ALL_LANES : lanes_nonzero(walls));
}

INLINE bool has_line(Bits cells) {
    Bits lines = bits_of(0);
    EACH_SIDEWAYS (direction) lines |= LINES_INSIDE(cells, direction);
    return bits_any(lines);
}

/* Following wins with a wall or a line of claims. The cells above the walls stay empty, and so do
 * those above the last claim of such a line. */
static int score_of_following(Bits own, Bits ours, Bits reach, Bits standing_claims) {
    if (!has_line(ours)) return bits_any(standing_claims) && has_line(ours | standing_claims);
    int empty = CELLS - bits_count(reach);
    for (;; empty += 2) {
        reach &= SHR(reach, UP) & ~TOP;
        reach &= SHR(reach, UP) & ~TOP;
        if (!has_line(own | (ours & reach))) return empty / 2 + 1;
    }
}

enum { PAIRING_STEPS = 8 };

static bool pairs_stop_the_rest(const Following *way, unsigned lane) {
    Choice choice = {.pairable = bits_of(lanes_get(&way->loose, lane))};
    EACH_SIDEWAYS (direction)
        choice.lines[direction] = bits_of(lanes_get(&way->lines[direction], lane));
    Cover cover = {.empty = choice.pairable, .steps_left = PAIRING_STEPS};
    return completes_cover(&cover, &choice);
}

/* The playable cells from which an upright line of the opponent lacks at most `gaps`. */
#define ON_UPRIGHT(playable, other, gaps)                                                          \
    ({                                                                                             \
        Bits run = ~bits_of(0);                                                                    \
        for (int below = 1; below <= CONNECT - (gaps); below++) run &= SHL(other, below);          \
        (playable) & run;                                                                          \
    })

/* The cells that the opponent never gets if the lowest of `wanted` in each column is claimed. */
INLINE Lanes denied_by(Lanes wanted, Lanes walls) {
    Lanes odd = UPWARDS_FROM(wanted & UP_TO(wanted) & ~CLOSER_ROWS);
    Lanes claims = UPWARDS_FROM(wanted) & (CLOSER_ROWS ^ odd);
    return claims | UPWARDS_FROM(claims & walls);
}

/* Those of `cells` that have no other after them within the length of a line. */
#define LAST_OF(cells, direction, SHIFT)                                                           \
    ({                                                                                             \
        Lanes after = SHIFT(cells, step_of(direction)), later = after;                             \
        for (int length = 2; length < CONNECT; length++)                                           \
            later |= after = SHIFT(after, step_of(direction));                                     \
        (cells) & ~later;                                                                          \
    })

/* Of each line in `cells` that is not upright, one cell among `open`: the highest of a diagonal,
 * and the nearest to the centre of a row. */
INLINE Lanes cells_to_stop(Lanes cells, Lanes open) {
    Lanes rising = CELLS_OF(LINES_INSIDE(cells, UPHILL), UPHILL) & open;
    Lanes falling = CELLS_OF(LINES_INSIDE(cells, DOWNHILL), DOWNHILL) & open;
    Lanes level = CELLS_OF(LINES_INSIDE(cells, LEVEL), LEVEL) & open;
    return LAST_OF(rising, UPHILL, SHR) | LAST_OF(falling, DOWNHILL, SHL) |
           LAST_OF(level & shape.left_half, LEVEL, SHR) |
           LAST_OF(level & shape.right_half, LEVEL, SHL);
}

/* By how many cells the claims from `wanted` leave us stuck too soon. At most `spare` cells may be
 * empty when we are stuck, and this bounds their number in three steps.
 *
 * 1. A column with a claim reserves the cells from the one under its lowest claim to the top. We
 *    may play any other cell, so when we are stuck only reserved ones are empty: `count` at most.
 * 2. Reserved cells fill two at a time, the opponent's and our answer. So the parity of `count`
 *    changes only when a column that reserves an odd number fills to the top, and one with a wall
 *    never does. If that parity is not the one on which we move, then one of these `odd` columns
 *    must go before we can be stuck. The opponent picks it, so the smallest counts. From a lowest
 *    claim on row r, counted from 0, a column reserves HEIGHT + 1 - r cells.
 * 3. Two cells more are `allowed` if some lowest claim is `harmless`: no threat, even if the
 *    opponent `had` all that is not reserved and its share of the columns that may be `going`. For
 *    either the opponent has played in another reserved column, which leaves two cells fewer, or we
 *    can play under that claim and survive the reply. Its column must still be there, so it is one
 *    that cannot go, or there are two. */
INLINE Lanes overdraft(Lanes theirs, Lanes wanted, Lanes denied, Lanes walls, bool closer,
                       int spare) {
    Lanes lowest = wanted & UP_TO(wanted), reserved = UPWARDS_FROM(SHR(wanted, UP));
    Lanes count = lanes_count(reserved), one_must_go = (count ^ (uint64_t)closer) & 1, none = {0};
    Lanes odd = lowest & ~CLOSER_ROWS & ~COLUMNS_WITH(denied & walls);
    Lanes going = words_choose(one_must_go, UPWARDS_FROM(SHR(odd, UP)), none);

    Lanes harmless = lowest, had = theirs & (~reserved | (going & ~denied));
    EACH_SIDEWAYS (direction) harmless &= ~threats_along(had, direction);
    Lanes allowed = choose((harmless & ~going) | WITHOUT_LOWEST(harmless), none + 2, none) + spare;

    Lanes excess = count - words_least(count, allowed);
    Lanes rows = HEIGHT + 2 - words_least(excess, none + HEIGHT + 2);
    Lanes too_small = odd & ~SUB(shift_each(BOTTOM, rows), BOTTOM);
    return words_choose(one_must_go, choose(too_small, excess, none), excess);
}

/* By how much claims fail: the lines that they leave, and their overdraft. */
typedef struct {
    Lanes lines, cells;
} Miss;

/* Where nothing is amiss, we lose no sooner than if we were stuck with `spare` cells empty.
 *
 * Every line of the opponent must hold a claim. The claims are a guess, which is then checked: the
 * opponent's threats, our own where they shut something off, and a cell of each line that is left.
 *
 * An upright line of four or more needs no claim: split the free cells of its column into twos from
 * below, and it holds both of a two, of which we get one. Only if it lacks just two cells can that
 * clash with a claim, the one right above, which is therefore not made. */
INLINE Miss guess_claims(const Node *node, const Children *children, const Bits *other_lines,
                         bool closer, int spare) {
    Bits contested = bits_of(0);
    for (int i = 0; i < LINE_SETS; i++) contested |= CELLS_OF_SET(other_lines[i], i);
    Lanes clashing = SHL(ON_UPRIGHT(children->playable, node->other, 2), 2 * UP);
    Lanes open = children->empty & ~children->playable & ~clashing;
    Lanes walls = children->threats & open, theirs = other_and_claims(node) | children->empty;
    Lanes wanted = (open & node->against) | (walls & COLUMNS_WITH(UPWARDS_FROM(walls) & contested));
    wanted |= cells_to_stop(theirs & ~denied_by(wanted, walls), open);

    Lanes denied = denied_by(wanted, walls), count = {0};
    EACH_SIDEWAYS (direction) count += words_count(LINES_INSIDE(theirs & ~denied, direction));
    return (Miss){lanes_total(count), overdraft(theirs, wanted, denied, walls, closer, spare)};
}

enum { COVER_STEPS = 12 };

/* As guess_claims(), for one child, but the claims and pairs are found by search. A paired cell
 * cannot be in a two, so the next two must serve for an upright line that starts from it. */
static bool search_claims(Bits other, Bits empty, Bits threats, bool closer, int spare) {
    Bits playable = PLAYABLE(BOARD & ~empty), urgent = ON_UPRIGHT(playable, other, 2);
    /* Only on rows of one parity can a claim be worth more than the spare cells. */
    Bits dear = bottom_rows(HEIGHT + 1 - spare) & (CLOSER_ROWS ^ -(uint64_t)closer);
    Choice choice = {
        .claimable = empty & ~playable & ~SHL(urgent, 2 * UP) & ~dear,
        .pairable = playable & ~urgent,
    };
    EACH_SIDEWAYS (direction) choice.lines[direction] = LINES_INSIDE(other | empty, direction);
    Cover cover = {empty, threats, ON_UPRIGHT(playable, other, 3), spare, closer, COVER_STEPS};
    return completes_cover(&cover, &choice);
}

#endif
