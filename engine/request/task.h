/* One position for the solver, with limits. It reports what it has proven, however it ends. */
#ifndef REQUEST_TASK_H
#define REQUEST_TASK_H

#include "game/board.h"
#include "request/cession.h"
#include "request/job.h"
#include "request/move_order.h"
#include "request/search.h"
#include "request/signals.h"

/* What is proven of a score. The two meet unless the search was cut short. */
typedef struct {
    int lower, upper;
} ScoreBounds;

typedef struct {
    Board board; /* the game may be finished */
    bool weak;   /* only win, draw or loss: 1, 0 or -1 */
    bool wants_move;
    bool by_column; /* the score of each move, if there is one; they share the nodes equally */
    bool has_goal;  /* only whether the score reaches `goal`, and if so by which move */
    int goal;
    /* If not 0, not even that is asked, but only the order in which the moves would be tried. That
     * gets the care that a search of this many nodes deserves. */
    uint64_t order_stake;
    /* With a goal, or NULL: what has been ceded. A yes adds what the mover cedes before its move.
     */
    Cessions *cessions;
    /* In place of all that, a search under these limits, as in a new game and on one thread. It
     * needs engine_prepare_searches(). */
    bool is_search;
    Limits limits;
    uint64_t max_nodes; /* 0 is no limit */
    Signals *signals;   /* may be NULL */

    int lower, upper; /* of the score; they meet unless the task was stopped or ran out of nodes */
    Move move;       /* if wanted and not weak: one that secures `lower`, or NO_MOVE if cut short */
    MoveOrder order; /* if that is all that is asked: the moves that may reach the goal */
    ScoreBounds columns[MAX_SIDE]; /* of the legal moves, in place of the above */
    Score score;                   /* of a search, which also gives `move` */
    uint64_t nodes;

    Job job; /* the engine's own */
} Task;

#endif
