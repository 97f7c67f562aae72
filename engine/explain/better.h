/* Puts into words what a mistake gave away, and what would have been better. */
#ifndef EXPLAIN_BETTER_H
#define EXPLAIN_BETTER_H

#include "explain/ending.h"
#include "explain/wording.h"

/* A move with a better result than the one that is explained. */
typedef struct {
    int result;          /* the mover's: 1 or 0 */
    Variation variation; /* it starts with that move, and goes on as far as is known */
    bool is_run;
    Ending ending;
} Alternative;

/* The purpose is that of the opponent's reply. */
void reason_misses_key(const Subject *subject, Move key, Purpose purpose, int best_result);
void reason_opens_key(const Subject *subject, Purpose purpose);

/* `has_cause` if an earlier reason has shown what is wrong with the move. */
void reason_better(const Subject *subject, const Alternative *better, Purpose purpose,
                   bool has_cause);

#endif
