#include "game/board.h"

#include <assert.h>

void board_init(Board *board, Geometry geometry) { *board = (Board){.geometry = geometry}; }

bool board_can_play(const Board *board, Move move) {
    return board->result == RESULT_NONE && move >= 0 && move < board->geometry.width &&
           board->heights[move] < board->geometry.height;
}

MoveSet board_legal_moves(const Board *board) {
    MoveSet moves = 0;
    for (Move move = 0; move < board->geometry.width; move++)
        moves |= (MoveSet)board_can_play(board, move) << move;
    return moves;
}

static bool holds_disc(const Board *board, Player player, int column, int row) {
    return column >= 0 && column < board->geometry.width && row >= 0 &&
           row < board->geometry.height && board->cells[column][row] == player;
}

/* Counts the discs of `player` that follow the cell in one direction. */
static int run_length(const Board *board, Player player, int column, int row, int right, int up) {
    int length = 0;
    while (holds_disc(board, player, column += right, row += up)) length++;
    return length;
}

bool board_completes_line(const Board *board, Player player, int column, int row) {
    static const struct { int right, up; } DIRECTIONS[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        int right = DIRECTIONS[i].right, up = DIRECTIONS[i].up;
        int length = 1 + run_length(board, player, column, row, right, up) +
                     run_length(board, player, column, row, -right, -up);
        if (length >= board->geometry.connect) return true;
    }
    return false;
}

bool board_can_win_at_once(const Board *board) {
    for (Move move = 0; move < board->geometry.width; move++)
        if (board_can_play(board, move) &&
            board_completes_line(board, board_side_to_move(board), move, board->heights[move]))
            return true;
    return false;
}

void board_play(Board *board, Move move) {
    assert(board_can_play(board, move));
    Player player = board_side_to_move(board);
    int row = board->heights[move]++;
    board->cells[move][row] = player;
    board->ply++;
    if (board->ply >= 2 * board->geometry.connect - 1 &&
        board_completes_line(board, player, move, row))
        board->result = result_of_win(player);
    else if (board->ply == geometry_cells(board->geometry))
        board->result = RESULT_DRAW;
}

void board_undo(Board *board, Move move) {
    assert(board->heights[move] > 0 && board->ply > 0);
    board->cells[move][--board->heights[move]] = PLAYER_NONE;
    board->ply--;
    board->result = RESULT_NONE;
}

uint64_t board_perft(Board *board, int depth) {
    if (depth == 0) return 1;
    uint64_t total = 0;
    for (Move move = 0; move < board->geometry.width; move++) {
        if (!board_can_play(board, move)) continue;
        if (depth == 1) {
            total++;
            continue;
        }
        board_play(board, move);
        total += board_perft(board, depth - 1);
        board_undo(board, move);
    }
    return total;
}
