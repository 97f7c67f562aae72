/* Runs the network. All of it is in integers, so every instruction set gives the same result. */
#ifndef EVAL_EVALUATION_H
#define EVAL_EVALUATION_H

#include "eval/network.h"

/* A centipawn is a hundredth of the log-odds of winning. */
enum { CENTIPAWNS_OF_LOG_ODDS = 100, MAX_ESTIMATE = 10000 };

/* What the network has made of each column. It is right for those that have not changed since. */
typedef struct {
    _Alignas(64) int16_t columns[MAX_SIDE][UNITS];
} Accumulator;

typedef struct Evaluator Evaluator;

/* Returns the centipawns of the side to move, and brings `fresh` up to date from `stale`, the
 * accumulator of the last ancestor to be evaluated. Unless `policy` is NULL, it gets a hundred
 * times the logarithm of the odds that each legal move is best, but for a common term. */
typedef int Evaluate(const Evaluator *evaluator, Position *pos, const Accumulator *stale,
                     Accumulator *fresh, int policy[MAX_SIDE]);

/* All that it takes to judge the positions of one board. */
struct Evaluator {
    const Network *network;
    LineMap layout;
    FeatureTables features;
    Evaluate *evaluate;
};

/* Start with all zero. `kernel` is the name of an instruction set that this processor has. This is
 * quick unless the board is another than last time. */
void evaluator_prepare(Evaluator *evaluator, Geometry geometry, const char *kernel);

Evaluate evaluate_portable, evaluate_avx2, evaluate_avx512, evaluate_neon;

#endif
