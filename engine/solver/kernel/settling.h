/* Tries the strategies on a family. */
#ifndef SOLVER_KERNEL_SETTLING_H
#define SOLVER_KERNEL_SETTLING_H

#include "solver/kernel/family.h"
#include "solver/kernel/strategies.h"

/* A guess is close if the cells that it overdraws, and three for each line that it leaves, come to
 * no more than this. */
enum { CLOSE_MISS = 7 };

/* Following plays until the board is nearly full. It seldom wins by an early deadline, and claims
 * are the cheaper way to hold out until one. */
INLINE bool following_may_pay(int goal, int horizon, int spare) {
    return spare <= (goal > 0 ? 2 * horizon : 8);
}

typedef struct {
    unsigned children;
    int score;
} Settled;

/* The child that secures the most, if that reaches the goal. */
INLINE Settled settle_by_following(const Node *node, const Family *family, int goal) {
    Settled best = {.score = goal - 1};
    EACH_GROUP (family) {
        const Children *children = &family->groups[group];
        /* The chaser can follow only behind an odd wall. */
        if (!closer_moves_at(node->taken) &&
            !lanes_nonzero(children->threats & ~children->playable & ~CLOSER_ROWS))
            continue;
        Following way;
        unsigned lanes = follow(node, children, closer_moves_at(node->taken), &way);
        for (lanes &= family->live >> group * LANES; lanes; lanes &= lanes - 1) {
            unsigned lane = __builtin_ctz(lanes);
            int secured = score_of_following(bits_of(lanes_get(&children->own, lane)),
                                             bits_of(lanes_get(&way.ours, lane)),
                                             bits_of(lanes_get(&way.reach, lane)), node->claims);
            if (secured <= best.score || !pairs_stop_the_rest(&way, lane)) continue;
            best = (Settled){1U << (group * LANES + lane), secured};
        }
    }
    return best;
}

/* Claims serve only a goal of holding out, and do not stop an upright line of three. */
INLINE bool may_delay(int goal) { return goal <= 0 && CONNECT >= 4; }

/* If we are stuck with this many cells empty, or fewer, we still reach the goal. */
INLINE int spare_cells(const Node *node, int goal) {
    return 1 - 2 * goal + closer_moves_at(node->taken);
}

/* The children in which the guessed claims hold, and those in which they come close. */
typedef struct {
    unsigned holding, close;
} Guess;

INLINE Guess settle_by_guessed_claims(const Node *node, const Family *family, int goal) {
    unsigned failing = 0, close = 0;
    EACH_GROUP (family) {
        Miss miss = guess_claims(node, &family->groups[group], family->other_lines,
                                 closer_moves_at(node->taken), spare_cells(node, goal));
        failing |= lanes_nonzero(miss.cells | miss.lines) << group * LANES;
        close |= lanes_nonzero((miss.cells + 3 * miss.lines - CLOSE_MISS - 1) >> 63)
                 << group * LANES;
    }
    return (Guess){family->live & ~failing, close};
}

/* The search costs about half a node, so only the most promising of the `close` children gets it.
 */
static unsigned settle_by_searched_claims(const Node *node, const Family *family, int goal,
                                          unsigned close) {
    unsigned child = ranks_first(&family->ranks, close);
    bool holds = search_claims(other_and_claims(node), bits_of(CHILD(family, empty, child)),
                               bits_of(CHILD(family, threats, child)), closer_moves_at(node->taken),
                               spare_cells(node, goal));
    return (unsigned)holds << child;
}

#endif
