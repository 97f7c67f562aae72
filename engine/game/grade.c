#include "game/grade.h"

Grade grade_move(const Proof *proofs, int ply) {
    Proof before = proofs[ply], after = proofs[ply + 1];
    if (before.kind == SCORE_NONE || after.kind == SCORE_NONE) return GRADE_UNPROVEN;
    if (-proof_outcome(after) < proof_outcome(before)) return GRADE_MISTAKE;
    if (before.kind != SCORE_EXACT || after.kind != SCORE_EXACT) return GRADE_KEPT;
    return -after.score < before.score ? GRADE_SLOWER : GRADE_BEST;
}

int grade_deciding_ply(const Proof *proofs, int first, int end) {
    for (int ply = end - 1; ply >= first; ply--) {
        Grade grade = grade_move(proofs, ply);
        if (grade == GRADE_MISTAKE) return ply;
        if (grade == GRADE_UNPROVEN) break;
    }
    return -1;
}
