#include "explain/zugzwang.h"

#include "explain/threats.h"

enum { UNKNOWN, HOLDS, FAILS };

typedef struct {
    Walk *walk;
    Worker *worker;
    Player owner;
    Cell threat;
} Siege;

static bool lands_under_threat(const Siege *siege, Move move) {
    return move == siege->threat.column &&
           siege->walk->board.heights[move] == siege->threat.row - 1;
}

static bool every_defence_fails(const Siege *siege);

static bool holds_after(const Siege *siege, Move move) {
    walk_play(siege->walk, move);
    bool holds = every_defence_fails(siege);
    walk_undo(siege->walk, move);
    return holds;
}

/* The solver picks the owner's moves, since only one that wins at all can win in this way. An
 * answer in the same column comes first: it mostly works, and leads to the fewest positions. */
static bool owner_can_wait(const Siege *siege, Move last) {
    Walk *walk = siege->walk;
    int known = walk_probe(walk);
    if (known) return known == HOLDS;
    MoveSet moves = board_legal_moves(&walk->board);
    if (lands_under_threat(siege, siege->threat.column)) moves &= ~(1U << siege->threat.column);
    bool holds = false;
    for (MoveSet group = 1U << last; moves && !holds && !walk->is_cut_short; group = moves) {
        Move move = walk_find_move(walk, siege->worker, moves & group, 1);
        holds = move != NO_MOVE && holds_after(siege, move);
        moves &= ~(move == NO_MOVE ? group : 1U << move);
    }
    walk_store(walk, holds ? HOLDS : FAILS);
    return holds;
}

static bool try_defences(const Siege *siege) {
    Walk *walk = siege->walk;
    bool has_safe_move = false;
    for (MoveSet moves = board_legal_moves(&walk->board); moves; moves &= moves - 1) {
        Move move = moves_first(moves);
        walk_play(walk, move);
        bool is_safe = !board_can_win_at_once(&walk->board);
        bool defends = is_safe && !owner_can_wait(siege, move);
        walk_undo(walk, move);
        if (defends) return false;
        has_safe_move |= is_safe;
    }
    Move column = siege->threat.column;
    return has_safe_move || (lands_under_threat(siege, column) &&
                             !(threats_open(&walk->board, siege->owner) & ~(1U << column)));
}

static bool every_defence_fails(const Siege *siege) {
    int known = walk_probe(siege->walk);
    if (known) return known == HOLDS;
    bool holds = walk_may_go_on(siege->walk) && try_defences(siege);
    walk_store(siege->walk, holds ? HOLDS : FAILS);
    return holds;
}

bool zugzwang_prove(Walk *walk, Worker *worker, Player owner, Cell threat) {
    Siege siege = {walk, worker, owner, threat};
    return owner == last_mover(&walk->board) ? every_defence_fails(&siege)
                                             : owner_can_wait(&siege, threat.column);
}
