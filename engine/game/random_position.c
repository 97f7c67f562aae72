#include "game/random_position.h"

void random_position(Random *random, Geometry geometry, int plies, Board *board) {
    board_init(board, geometry);
    while (board->ply < plies) {
        Move safe[MAX_SIDE];
        int count = 0;
        for (Move move = 0; move < geometry.width; move++) {
            if (!board_can_play(board, move)) continue;
            board_play(board, move);
            if (!board_can_win_at_once(board)) safe[count++] = move;
            board_undo(board, move);
        }
        if (count)
            board_play(board, safe[random_below(random, count)]);
        else
            board_init(board, geometry);
    }
}
