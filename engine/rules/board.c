#include "rules/board.h"

void board_init(Board *board, Geometry geometry) { *board = (Board){.geometry = geometry}; }

bool board_can_play(const Board *board, int column) {
    return board->result == RESULT_NONE && column >= 0 && column < board->geometry.width &&
           board->heights[column] < board->geometry.height;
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
    for (int i = 0; i < 4; i++) {
        int right = DIRECTIONS[i].right, up = DIRECTIONS[i].up;
        int length = 1 + run_length(board, player, column, row, right, up) +
                     run_length(board, player, column, row, -right, -up);
        if (length >= board->geometry.connect) return true;
    }
    return false;
}

bool board_can_win_at_once(const Board *board) {
    for (int column = 0; column < board->geometry.width; column++)
        if (board_can_play(board, column) &&
            board_completes_line(board, board_side_to_move(board), column, board->heights[column]))
            return true;
    return false;
}

void board_play(Board *board, int column) {
    Player player = board_side_to_move(board);
    int row = board->heights[column]++;
    board->cells[column][row] = player;
    board->ply++;
    if (board_completes_line(board, player, column, row))
        board->result = result_of_win(player);
    else if (board->ply == geometry_cells(board->geometry))
        board->result = RESULT_DRAW;
}

void board_undo(Board *board, int column) {
    board->cells[column][--board->heights[column]] = PLAYER_NONE;
    board->ply--;
    board->result = RESULT_NONE;
}

uint64_t board_perft(Board *board, int depth) {
    if (depth == 0) return 1;
    uint64_t total = 0;
    for (int column = 0; column < board->geometry.width; column++) {
        if (!board_can_play(board, column)) continue;
        if (depth == 1) {
            total++;
            continue;
        }
        board_play(board, column);
        total += board_perft(board, depth - 1);
        board_undo(board, column);
    }
    return total;
}
