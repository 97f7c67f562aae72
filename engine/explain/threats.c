#include "explain/threats.h"

bool cells_include(const Cells *cells, Cell cell) {
    for (int i = 0; i < cells->count; i++)
        if (cells->at[i].column == cell.column && cells->at[i].row == cell.row) return true;
    return false;
}

Cells landing_cells(const Board *board, MoveSet moves) {
    Cells cells = {0};
    for (; moves; moves &= moves - 1) cells_add(&cells, landing_cell(board, moves_first(moves)));
    return cells;
}

Cells variation_cells(const Board *board, const Variation *variation) {
    Board played = *board;
    Cells cells = {0};
    for (int i = 0; i < variation->length; i++) {
        cells_add(&cells, landing_cell(&played, variation->moves[i]));
        board_play(&played, variation->moves[i]);
    }
    return cells;
}

static bool is_threat(const Board *board, Player player, Cell cell) {
    return board->result == RESULT_NONE && cell.row < board->geometry.height &&
           board_completes_line(board, player, cell.column, cell.row);
}

MoveSet threats_open(const Board *board, Player player) {
    MoveSet moves = 0;
    for (Move move = 0; move < board->geometry.width; move++)
        moves |= (MoveSet)is_threat(board, player, landing_cell(board, move)) << move;
    return moves;
}

Cells threats_waiting(const Board *board, Player player) {
    Cells threats = {0};
    for (int column = 0; column < board->geometry.width; column++)
        for (Cell cell = landing_cell(board, column); ++cell.row < board->geometry.height;)
            if (is_threat(board, player, cell)) cells_add(&threats, cell);
    return threats;
}

Cells threats_new(const Board *before, const Board *after, Player player, bool are_open) {
    Cells all = are_open ? landing_cells(after, threats_open(after, player))
                         : threats_waiting(after, player);
    Cells fresh = {0};
    for (int i = 0; i < all.count; i++)
        if (!is_threat(before, player, all.at[i])) cells_add(&fresh, all.at[i]);
    return fresh;
}

bool threats_find_fork(const Board *board, MoveSet ignored, Cell fork[2]) {
    MoveSet open = threats_open(board, last_mover(board)) & ~ignored, others = open & (open - 1);
    if (!open || board_can_win_at_once(board)) return false;
    fork[0] = landing_cell(board, moves_first(open));
    fork[1] =
        others ? landing_cell(board, moves_first(others)) : (Cell){fork[0].column, fork[0].row + 1};
    return is_threat(board, last_mover(board), fork[1]);
}

Move threats_find_forking_move(const Board *board, Cell fork[2]) {
    MoveSet wins = threats_open(board, board_side_to_move(board));
    for (MoveSet moves = board_legal_moves(board); moves; moves &= moves - 1) {
        Board after = *board;
        board_play(&after, moves_first(moves));
        if (threats_find_fork(&after, wins, fork)) return moves_first(moves);
    }
    return NO_MOVE;
}
