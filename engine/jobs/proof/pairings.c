#include "jobs/proof/pairings.h"

static void add_pair(Pairing *pairing, Spot first, Spot second, bool is_claim) {
    pairing->pairs[pairing->count++] = (Pair){first, second, is_claim};
}

static bool claim_all(const Board *board, bool must_win, Spot aside, Pairing *pairing) {
    Spot single = {-1, 0};
    pairing->count = 0;
    for (int column = 0; column < board->geometry.width; column++) {
        int row = column == aside.column ? aside.row : board->geometry.height - 1;
        for (; row > board->heights[column]; row -= 2)
            add_pair(pairing, (Spot){column, row - 1}, (Spot){column, row}, true);
        if (row < board->heights[column]) continue;
        if (single.column >= 0) add_pair(pairing, single, (Spot){column, row}, false);
        single = (Spot){single.column < 0 ? column : -1, row};
    }
    return !pairing_flaw(board, pairing, must_win);
}

bool pairing_find(const Board *board, bool must_win, Pairing *pairing) {
    Geometry geometry = board->geometry;
    Player us = player_opponent(board_side_to_move(board));
    if ((geometry_cells(geometry) - board->ply) % 2 == 0) {
        if (claim_all(board, must_win, (Spot){-1, 0}, pairing)) return true;
    } else {
        for (int column = 0; column < geometry.width; column++)
            for (int row = geometry.height - 2; row > board->heights[column]; row -= 2)
                if (board_completes_line(board, us, column, row) &&
                    claim_all(board, must_win, (Spot){column, row}, pairing))
                    return true;
    }
    if (must_win) return false;
    pairing->count = 0;
    for (int column = 0; column < geometry.width; column++)
        for (int row = board->heights[column]; row + 1 < geometry.height; row += 2)
            add_pair(pairing, (Spot){column, row}, (Spot){column, row + 1}, false);
    return !pairing_flaw(board, pairing, false);
}
