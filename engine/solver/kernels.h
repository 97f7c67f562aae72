/* The prover's interface. One source is compiled for each instruction set and kind of board. */
#ifndef SOLVER_KERNELS_H
#define SOLVER_KERNELS_H

#include "book/probe.h"
#include "game/board.h"
#include "request/cession.h"
#include "request/move_order.h"
#include "solver/corrections.h"
#include "solver/history.h"
#include "solver/student.h"
#include "solver/tt.h"
#include "solver/weights.h"

/* Does one of these moves, all legal, secure a score of `goal` or more? */
typedef struct {
    const Board *board;
    MoveSet moves;
    int goal;
    uint64_t order_stake;     /* as in a task */
    const Cessions *cessions; /* the mover's, if it is asked about the smaller game; or NULL */
} Question;

/* Yes: a lower bound that reaches the goal, with its move. No: an upper bound that misses it. */
typedef struct {
    int bound;
    Move move;
    Cessions cessions; /* the question's, and those that come before the move */
} Answer;

typedef struct Prover Prover;

/* Called when `nodes` reaches `next_poll`. Moves that on and returns true, or ends the proof. */
typedef bool Poll(Prover *prover);

enum { RECENT_BITS = 16 };

/* One thread's state, on cache lines of its own. */
struct Prover {
    _Alignas(CACHE_LINE) uint64_t nodes;
    uint64_t next_poll;
    Poll *poll;
    Corrections corrections;
    /* Bounds of positions near the end, which are too cheap to fetch from the shared table. */
    Entry recent[1 << RECENT_BITS];
    MoveOrder root_order; /* of the last proof that came to search the moves of its root */
    bool has_company;     /* other threads are working on the same question */
    bool is_hurried;      /* there is no time for a page fault */
    bool must_forget;     /* all that it has learnt is to be wiped before the next proof */
    History history;
};

/* What all threads prove with. */
typedef struct {
    Orderings orderings;
    Guide guide;      /* without a network, the prover does without it */
    Student *student; /* NULL except in training */
    const struct Kernel *kernel;
    SolverTT *tt;
    const Book *book; /* may be NULL */
} SolverContext;

/* Returns false if a poll ended the proof; the table then holds only what was proven. */
typedef bool Prove(Prover *prover, const SolverContext *context, const Question *question,
                   Answer *answer);

/* A processor that has one of these also has those before it that were built for its kind. */
typedef enum {
    USES_portable,
    USES_simd128,
    USES_neon,
    USES_avx2,
    USES_avx512,
    USES_avx512popcount,
} InstructionSet;

/* One compilation of the prover. They all search the same tree, but what is fixed of the board
 * turns masks and shifts into constants. */
typedef struct {
    Prove *prove;
    InstructionSet instruction_set;
    int layout;
    Geometry board; /* 0 for whatever is not fixed */
} Variant;

typedef struct Kernel {
    const char *name;
    InstructionSet instruction_set;
} Kernel;

Prove *kernel_prover(const Kernel *kernel, Geometry geometry);

/* By name in any case, or the fastest for "auto". NULL if there is none that can run here. */
const Kernel *kernel_find(const char *name, Error *error);

#endif
