/* Tries random pairings in random positions. Each that the checker accepts is then played against
 * every defence, as checker/pairing.h describes it. Prints how many won and how many held. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "checker/pairing.h"

static bool is_at(Spot spot, Move move, int row) { return spot.column == move && spot.row == row; }

static Move reply_to(const Board *board, const Pairing *pairing, Move move) {
    MoveSet spare = board_legal_moves(board);
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        Spot a = pair->first, b = pair->second;
        int row = board->heights[move] - 1;
        if (is_at(a, move, row) && !board->cells[b.column][b.row]) return b.column;
        if (is_at(b, move, row) && !board->cells[a.column][a.row]) return a.column;
        if (pair->is_claim && board->heights[a.column] == a.row) spare &= ~(1U << a.column);
    }
    return spare ? __builtin_ctz(spare) : NO_MOVE;
}

static bool works(const Board *start, const Pairing *pairing, bool must_win) {
    for (Move move = 0; move < start->geometry.width; move++) {
        if (!board_can_play(start, move)) continue;
        Board board = *start;
        board_play(&board, move);
        if (board.result == RESULT_NONE) {
            Move reply = reply_to(&board, pairing, move);
            if (!board_can_play(&board, reply)) return false;
            board_play(&board, reply);
            if (board.result == RESULT_NONE && !works(&board, pairing, must_win)) return false;
        } else if (board.result != RESULT_DRAW) {
            return false;
        }
        if (board.result == RESULT_DRAW && must_win) return false;
    }
    return true;
}

static Board random_board(Random *random) {
    Geometry geometry = {4 + random_below(random, 3), 4 + random_below(random, 3),
                         3 + !!random_below(random, 4)};
    int plies = geometry_cells(geometry) - 2 - (int)random_below(random, 11);
    Board board;
    board_init(&board, geometry);
    for (int tries = 0; board.ply < plies; tries++) {
        if (tries > 2 * MAX_CELLS) return random_board(random);
        Move move = (Move)random_below(random, geometry.width);
        if (!board_can_play(&board, move)) continue;
        board_play(&board, move);
        if (board.result != RESULT_NONE) board_undo(&board, move);
    }
    return board;
}

/* Mostly well formed, though a cell is now and then paired twice, or across when not playable. */
static Pairing random_pairing(Random *random, const Board *board) {
    Pairing pairing = {.count = 0};
    Spot single = {-1, 0};
    for (int column = 0; column < board->geometry.width; column++)
        for (int row = board->heights[column]; row < board->geometry.height; row++) {
            Spot spot = {column, row};
            bool is_odd = !random_below(random, 30);
            if (row + 1 < board->geometry.height && random_below(random, 3)) {
                pairing.pairs[pairing.count++] =
                    (Pair){spot, {column, row + 1}, random_below(random, 4)};
                row += !is_odd;
            } else if (row == board->heights[column] || is_odd) {
                if (single.column >= 0)
                    pairing.pairs[pairing.count++] = (Pair){single, spot, false};
                single = single.column >= 0 ? (Spot){-1, 0} : spot;
            }
        }
    return pairing;
}

int main(int argc, char **argv) {
    Random random = {1};
    long accepted[2] = {0}, trials = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    Board board;
    for (long trial = 0; trial < trials; trial++) {
        if (trial % 8 == 0) board = random_board(&random);
        Pairing pairing = random_pairing(&random, &board);
        bool must_win = trial % 2;
        if (pairing_flaw(&board, &pairing, must_win, (Spot[MAX_SIDE]){{0}})) continue;
        accepted[must_win]++;
        if (works(&board, &pairing, must_win)) continue;
        fprintf(stderr, "the pairing of trial %ld is accepted, but fails\n", trial);
        return EXIT_FAILURE;
    }
    printf("%ld %ld\n", accepted[true], accepted[false]);
    return EXIT_SUCCESS;
}
