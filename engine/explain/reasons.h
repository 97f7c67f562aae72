/* Puts proven facts about a move into words, for someone who knows only the rules. */
#ifndef EXPLAIN_REASONS_H
#define EXPLAIN_REASONS_H

#include "explain/request.h"

/* The move that is being explained. */
typedef struct {
    Explanation *explanation;
    Move move;
    Player mover, opponent;
    Board before, after;
} Subject;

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
void reason_zugzwang(const Subject *subject, Player owner, Cell threat);
/* The results are the mover's: 1, 0 or -1. */
void reason_misses_key(const Subject *subject, Move key, int best_result, int result);
void reason_opens_key(const Subject *subject, int result);
/* `score` is the mover's, and exact. The variation may stop short of the end. */
void reason_line(const Subject *subject, int score, const Variation *variation);
/* `favoured` may be nobody. */
void reason_estimate(const Subject *subject, Player favoured, bool is_sure);

/* Ends the last reason with a move that would have won or drawn, and perhaps `how`. */
void reason_add_better_move(const Subject *subject, Move better, int result, const char *how);

#endif
