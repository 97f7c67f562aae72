#include "rules/random.h"

/* SplitMix64. */
uint64_t random_next(Random *random) {
    uint64_t value = random->state += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

void random_position(Random *random, Geometry geometry, int plies, Board *board) {
    board_init(board, geometry);
    while (board->ply < plies) {
        int safe[MAX_SIDE], count = 0;
        for (int column = 0; column < geometry.width; column++) {
            if (!board_can_play(board, column)) continue;
            board_play(board, column);
            if (!board_can_win_at_once(board)) safe[count++] = column;
            board_undo(board, column);
        }
        if (count)
            board_play(board, safe[random_below(random, count)]);
        else
            board_init(board, geometry);
    }
}
