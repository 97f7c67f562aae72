/* Puts what lies further ahead into words: who wins and how. */
#ifndef EXPLAIN_OUTLOOK_H
#define EXPLAIN_OUTLOOK_H

#include "explain/ending.h"
#include "explain/plan.h"
#include "explain/wording.h"

/* Each of these adds one reason. */
void reason_zugzwang(const Subject *subject, Player owner, Cell threat);
/* Beside a zugzwang, a plan is `only_method`: it does not say again how the game ends. */
void reason_plan(const Subject *subject, const GamePlan *plan, bool only_method);
/* `score` is the mover's, and exact. The variation may stop short of the end. */
void reason_line(const Subject *subject, int score, const Variation *variation,
                 const Ending *ending);
/* `favoured` may be nobody. */
void reason_estimate(const Subject *subject, Player favoured, bool is_sure);

/* "a threat for X on d3 (…)." The reason then has the winning cell. */
void say_final_threats(Reason *reason, const Subject *subject, const Ending *ending);

#endif
