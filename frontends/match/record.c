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

bool record_has_distances(const Record *record, int move) {
    return record->proofs[move].kind == SCORE_EXACT && record->proofs[move + 1].kind == SCORE_EXACT;
}

Grade record_grade(const Record *record, int move) {
    Proof before = record->proofs[move], after = record->proofs[move + 1];
    if (before.kind == SCORE_NONE || after.kind == SCORE_NONE) return GRADE_UNPROVEN;
    if (proof_outcome(before) != -proof_outcome(after)) return GRADE_MISTAKE;
    bool best = record_has_distances(record, move) && before.score == -after.score;
    return best ? GRADE_BEST : GRADE_KEPT;
}

int record_decisive_move(const Record *record) {
    if (record->termination != TERMINATION_NORMAL) return -1;
    for (int move = record->game.length - 1; move >= record->opening_length; move--) {
        Grade grade = record_grade(record, move);
        if (grade == GRADE_MISTAKE) return move;
        if (grade == GRADE_UNPROVEN) break;
    }
    return -1;
}
