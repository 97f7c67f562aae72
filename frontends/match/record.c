#include "match/record.h"

#include <stdio.h>
#include <stdlib.h>

const char *termination_name(Termination termination) {
    static const char *const NAMES[TERMINATION_COUNT] = {
        [TERMINATION_NORMAL] = "normal",
        [TERMINATION_ADJUDICATION] = "adjudication",
        [TERMINATION_TIME] = "time forfeit",
        [TERMINATION_STALL] = "stalled connection",
        [TERMINATION_DISCONNECT] = "abandoned",
        [TERMINATION_FLOOD] = "rules infraction",
        [TERMINATION_ILLEGAL_MOVE] = "illegal move",
    };
    return NAMES[termination];
}

int record_points(const GameRecord *record, int side) {
    if (record->result == RESULT_DRAW) return 1;
    return record->result == (side ? RESULT_SECOND_WINS : RESULT_FIRST_WINS) ? 2 : 0;
}

Change record_swap_change(const GameRecord *record) {
    const Game *game = &record->game;
    if (!game->is_swapped) return (Change){.best = NO_MOVE};
    Score after =
        score_negated(score_without_distance(record->proofs[game->swap_after - game->start.ply]));
    return (Change){{after.kind, abs(after.value)},
                    after,
                    record->best_moves[game->swap_after - game->start.ply]};
}

Change record_change(const GameRecord *record, int ply) {
    const Game *game = &record->game;
    Score next =
        swap_precedes(game, ply + 1) ? record_swap_change(record).before : record->proofs[ply + 1];
    bool moves_again = game->start.ply + ply + 1 < game->swap_after;
    return (Change){record->proofs[ply], moves_again ? next : score_negated(next),
                    record->best_moves[ply]};
}

const char *change_describe(Change change, bool decisive, char text[MISTAKE_SIZE]) {
    static const char *const OUTCOMES[] = {"loss", "draw", "win"};
    int length = sprintf(text, "%smistake: a %s becomes a %s", decisive ? "decisive " : "",
                         OUTCOMES[1 + score_outcome(change.before)],
                         OUTCOMES[1 + score_outcome(change.after)]);
    if (change.best != NO_MOVE)
        sprintf(text + length, "; %s was better", column_name(change.best, NOTATION_DIGITS));
    return text;
}

int record_deciding_ply(const GameRecord *record) {
    const Game *game = &record->game;
    if (record->termination != TERMINATION_NORMAL) return -1;
    Grade grades[MAX_CELLS];
    int first = record->opening_length;
    if (change_grade(record_swap_change(record)) == GRADE_MISTAKE)
        first = game->swap_after - game->start.ply;
    for (int ply = first; ply < game->length; ply++)
        grades[ply] = change_grade(record_change(record, ply));
    return grade_deciding_ply(grades, first, game->length);
}
