/* Puts what is near at hand into words, for someone who knows only the rules. */
#ifndef EXPLAIN_REASONS_H
#define EXPLAIN_REASONS_H

#include "explain/wording.h"
#include "game/score_kind.h"

/* Each of these adds one reason. Their variations start after the move. */
void reason_wins(const Subject *subject);
void reason_blocks(const Subject *subject);
void reason_misses_win(const Subject *subject, MoveSet wins);
void reason_misses_block(const Subject *subject, MoveSet threats);
void reason_opens_cell(const Subject *subject);
void reason_fork(const Subject *subject, const Cell fork[2]);
void reason_allows_fork(const Subject *subject, Move reply, const Cell fork[2]);
void reason_misses_fork(const Subject *subject, Move instead, const Cell fork[2]);
void reason_run(const Subject *subject, Player attacker, const Variation *run);

/* What the move does to the mover's own threats. `is_mistake` if it is known to be one. */
void reason_spoils_threat(const Subject *subject);
void reason_threatens(const Subject *subject, Cells threats, bool is_mistake);
void reason_builds_threat(const Subject *subject, Cells threats, bool is_mistake);

/* Under the swap rule: a disc of the opening, and the choice after it. The score is the player's.
 */
void reason_opening(const Subject *subject, Score score);
void reason_side(const Subject *subject, Score score);

/* "after c3, O must block c4; then X wins on f4 (…).", for a run from `board` on. */
void say_run(Reason *reason, const Subject *subject, const Board *board, const Variation *run);

#endif
