#include "explain/forcing.h"

#include "explain/threats.h"

/* Both functions return the length of a run of at most `plies`, which they write, or 0. */
static int attack(Walk *walk, int plies, Move *run);

static int defend(Walk *walk, int plies, Move *run) {
    MoveSet threats = threats_open(&walk->board, last_mover(&walk->board));
    if (!threats || board_can_win_at_once(&walk->board)) return 0;
    *run = moves_first(threats); /* of two, the other one wins */
    walk_play(walk, *run);
    int length = attack(walk, plies - 1, run + 1);
    walk_undo(walk, *run);
    return length ? length + 1 : 0;
}

/* The table holds the most plies within which a position has no run. */
static int attack(Walk *walk, int plies, Move *run) {
    const Board *board = &walk->board;
    MoveSet wins = threats_open(board, board_side_to_move(board));
    if (wins) {
        *run = moves_first(wins);
        return 1;
    }
    int empty = geometry_cells(board->geometry) - board->ply;
    if (plies > empty) plies = empty;
    if (plies < 3 || walk_probe(walk) >= plies || !walk_may_go_on(walk)) return 0;
    for (MoveSet moves = board_legal_moves(board); moves; moves &= moves - 1) {
        *run = moves_first(moves);
        walk_play(walk, *run);
        int length = defend(walk, plies - 1, run + 1);
        walk_undo(walk, *run);
        if (length) return length + 1;
    }
    walk_store(walk, (uint8_t)plies);
    return 0;
}

bool forcing_find_run(Walk *walk, Player attacker, Variation *run) {
    int (*search)(Walk *, int, Move *) = attacker == last_mover(&walk->board) ? defend : attack;
    Variation found;
    run->length = 0;
    for (int plies = MAX_CELLS; plies > 0 && (found.length = search(walk, plies, found.moves));
         plies = found.length - 2)
        *run = found;
    return run->length;
}
