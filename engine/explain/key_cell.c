#include "explain/key_cell.h"

#include "solver/solver.h"

/* Returns false if the budget runs out. Else `found` reaches the result, or is NO_MOVE. */
static bool ask(const Mistake *mistake, const Board *board, MoveSet moves, int result,
                Move *found) {
    *found = NO_MOVE;
    if (!moves) return true;
    Solution solution;
    solution_init(&solution, board, moves);
    if (!solver_ask(mistake->worker, &solution, result, mistake->budget, UINT64_MAX)) return false;
    if (solution.lower >= result) *found = solution.move;
    return true;
}

static MoveSet other_moves(const Subject *subject) {
    return board_legal_moves(&subject->before) & ~(1U << subject->move);
}

Move mistake_find_better_move(Mistake *mistake) {
    const Board *before = &mistake->subject->before;
    Solution best;
    solution_init(&best, before, board_legal_moves(before));
    solver_consult_book(mistake->worker, &best);
    for (int goal = 1; goal > mistake->result; goal--) {
        if (!solution_is_exact(&best) && best.upper >= goal &&
            !solver_ask(mistake->worker, &best, goal, mistake->budget, UINT64_MAX))
            break;
        if (best.lower < goal) continue;
        mistake->best_result = goal;
        return best.move;
    }
    return NO_MOVE;
}

Move mistake_find_missed_key(const Mistake *mistake, Move likeliest) {
    const Subject *subject = mistake->subject;
    MoveSet moves = other_moves(subject);
    for (MoveSet group = 1U << likeliest; moves; group = moves) {
        Move better, reply;
        if (!ask(mistake, &subject->before, moves & group, mistake->best_result, &better)) break;
        MoveSet tried = better == NO_MOVE ? group : 1U << better;
        if (better != NO_MOVE) {
            if (!ask(mistake, &subject->after, tried, -mistake->result, &reply)) break;
            if (reply != NO_MOVE) return reply;
        }
        moves &= ~tried;
    }
    return NO_MOVE;
}

/* The result is proven, so some reply has it. */
bool mistake_opens_key(const Mistake *mistake) {
    const Subject *subject = mistake->subject;
    Move reply;
    return ask(mistake, &subject->after, other_moves(subject), -mistake->result, &reply) &&
           reply == NO_MOVE;
}
