/* Prints seeded late positions with their scores, found by exhaustive search. It knows nothing of
 * the game but the array rules, so it can share no mistake with the solver's pruning rules.
 *
 * Usage: oracle random|careful COUNT SEED */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/score.h"

enum { WIDTH = 7, CELLS = 42, FEWEST_EMPTY = 10, MOST_EMPTY = 20, MEMO_SIZE = 65521 };

/* Bounds on the score of a position. The key has a byte for each column: a leading 1, then a bit
 * for each disc. No two positions share a key. */
typedef struct {
    uint64_t key;
    int lower, upper;
} Memo;

static Memo memos[MEMO_SIZE];

static uint64_t key_of(const Board *board) {
    uint64_t key = 0;
    for (int column = 0; column < WIDTH; column++) {
        uint64_t discs = 1;
        for (int row = 0; row < board->heights[column]; row++)
            discs = 2 * discs + (board->cells[column][row] == PLAYER_FIRST);
        key = key << 8 | discs;
    }
    return key;
}

static bool can_win_at_once(const Board *board) {
    for (int column = 0; column < WIDTH; column++)
        if (board_can_play(board, column) &&
            board_completes_line(board, board_side_to_move(board), column, board->heights[column]))
            return true;
    return false;
}

/* The score, or a bound on it that lies outside the window. */
static int alpha_beta(Board *board, int alpha, int beta) {
    static const int CENTRE_FIRST[WIDTH] = {3, 2, 4, 1, 5, 0, 6};
    if (board->result != RESULT_NONE) return score_of_finished(board);
    if (can_win_at_once(board)) return score_of_win_at(board->geometry, board->ply + 1);

    uint64_t key = key_of(board);
    Memo memo = memos[key % MEMO_SIZE];
    if (memo.key != key) memo = (Memo){key, -CELLS, CELLS};
    if (memo.lower >= beta || memo.lower == memo.upper) return memo.lower;
    if (memo.upper <= alpha) return memo.upper;

    int best = -CELLS;
    for (int i = 0; i < WIDTH && best < beta; i++) {
        int column = CENTRE_FIRST[i];
        if (!board_can_play(board, column)) continue;
        board_play(board, column);
        int score = -alpha_beta(board, -beta, -(best > alpha ? best : alpha));
        board_undo(board, column);
        if (score > best) best = score;
    }
    if (best > alpha) memo.lower = best;
    if (best < beta) memo.upper = best;
    memos[key % MEMO_SIZE] = memo;
    return best;
}

/* A random move that does not end the game and, if `careful`, does not let the opponent end it. */
static int pick_move(Board *board, bool careful) {
    int columns[WIDTH], count = 0;
    for (int column = 0; column < WIDTH; column++) {
        if (!board_can_play(board, column)) continue;
        board_play(board, column);
        if (board->result == RESULT_NONE && !(careful && can_win_at_once(board)))
            columns[count++] = column;
        board_undo(board, column);
    }
    return count ? columns[lrand48() % count] : NO_COLUMN;
}

/* Returns false if the game cannot last that long. */
static bool play_game(Board *board, int plies, bool careful, char *moves) {
    board_init(board, STANDARD_GEOMETRY);
    while (board->ply < plies) {
        int column = pick_move(board, careful);
        if (column == NO_COLUMN) return false;
        moves[board->ply] = (char)('1' + column);
        board_play(board, column);
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    bool careful = strcmp(argv[1], "careful") == 0;
    long count = strtol(argv[2], NULL, 10);
    srand48(strtol(argv[3], NULL, 10));
    for (int i = 0; i < count; i++) {
        int plies = CELLS - FEWEST_EMPTY - i % (MOST_EMPTY - FEWEST_EMPTY + 1);
        Board board;
        char moves[CELLS + 1] = "";
        /* A win in one would test nothing. */
        while (!play_game(&board, plies, careful, moves) || can_win_at_once(&board)) {
        }
        printf("%s %d\n", moves, alpha_beta(&board, -CELLS, CELLS));
    }
    return 0;
}
