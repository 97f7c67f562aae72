/* Tries the strategies on a family. Each function gives a set of children that reach the goal. */
#ifndef SOLVER_SETTLING_H
#define SOLVER_SETTLING_H

#include "solver/family.h"
#include "solver/strategies.h"

/* A guess is close if the cells that it overdraws, and three for each line that it leaves, come to
 * no more than this. */
enum { CLOSE_MISS = 7 };

/* Following plays until the board is nearly full. It seldom wins by an early deadline, and claims
 * are the cheaper way to hold out until one. */
INLINE bool following_may_pay(int goal, int horizon, int spare) {
    return spare <= (goal > 0 ? 2 * horizon : 8);
}

/* Raises `score`, which starts below the goal, to the best that is secured. */
INLINE unsigned settle_by_following(const Node *node, const Family *family, int *score) {
    unsigned best = 0;
    EACH_GROUP (family) {
        const Children *children = &family->groups[group];
        Following way;
        unsigned lanes = follow(node, children, closer_moves_at(node->ply), &way);
        for (lanes &= family->live >> group * LANES; lanes; lanes &= lanes - 1) {
            unsigned lane = __builtin_ctz(lanes);
            int secured = score_of_following(bits_of(lanes_get(&children->own, lane)),
                                             bits_of(lanes_get(&way.ours, lane)),
                                             bits_of(lanes_get(&way.reach, lane)));
            if (secured <= *score || !pairs_stop_the_rest(&way, lane)) continue;
            *score = secured;
            best = 1U << (group * LANES + lane);
        }
    }
    return best;
}

/* Claims serve only a goal of holding out, and do not stop an upright line of three. */
INLINE bool may_delay(int goal) { return goal <= 0 && CONNECT >= 4; }

/* If we are stuck with this many cells empty, or fewer, we still reach the goal. */
INLINE int spare_cells(const Node *node, int goal) {
    return 1 - 2 * goal + closer_moves_at(node->ply);
}

/* Also tells in which children the guess came `close`. */
INLINE unsigned settle_by_guessed_claims(const Node *node, const Family *family, int goal,
                                         unsigned *close) {
    unsigned failing = 0;
    EACH_GROUP (family) {
        Miss miss = guess_claims(node, &family->groups[group], closer_moves_at(node->ply),
                                 spare_cells(node, goal));
        failing |= lanes_nonzero(miss.cells | miss.lines) << group * LANES;
        *close |= lanes_nonzero((miss.cells + 3 * miss.lines - CLOSE_MISS - 1) >> 63)
                  << group * LANES;
    }
    return family->live & ~failing;
}

/* The search costs about half a node, so only the most promising of the `close` children gets it.
 */
static unsigned settle_by_searched_claims(const Node *node, const Family *family, int goal,
                                          unsigned close) {
    unsigned child = ranks_first(&family->ranks, close);
    bool holds = search_claims(node->other, bits_of(CHILD(family, empty, child)),
                               bits_of(CHILD(family, threats, child)), closer_moves_at(node->ply),
                               spare_cells(node, goal));
    return (unsigned)holds << child;
}

#endif
