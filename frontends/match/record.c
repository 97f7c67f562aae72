#include "match/record.h"

const char *termination_name(Termination termination) {
    static const char *const NAMES[TERMINATION_COUNT] = {
        [TERMINATION_NORMAL] = "normal",
        [TERMINATION_TIME] = "time forfeit",
        [TERMINATION_STALL] = "stalled connection",
        [TERMINATION_DISCONNECT] = "abandoned",
        [TERMINATION_FLOOD] = "rules infraction",
        [TERMINATION_ILLEGAL_MOVE] = "illegal move",
    };
    return NAMES[termination];
}

int record_points(const Record *record, int side) {
    if (record->result == RESULT_DRAW) return 1;
    return record->result == (side ? RESULT_SECOND_WINS : RESULT_FIRST_WINS) ? 2 : 0;
}

bool record_has_distances(const Record *record, int ply) {
    return record->proofs[ply].kind == SCORE_EXACT && record->proofs[ply + 1].kind == SCORE_EXACT;
}

int record_deciding_ply(const Record *record) {
    if (record->termination != TERMINATION_NORMAL) return -1;
    return grade_deciding_ply(record->proofs, record->opening_length, record->game.length);
}
