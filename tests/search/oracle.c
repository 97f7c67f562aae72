/* Prints seeded positions with their scores, found by exhaustive search. It knows nothing of the
 * game but the array rules, so it can share no mistake with the solver's pruning rules.
 *
 * Each game aims at a number of empty cells from the given range. Where lines are short and the
 * board is large, no game lasts that long; such a position counts if its end is near.
 *
 * Usage: oracle WIDTH HEIGHT CONNECT random|careful FEWEST_EMPTY MOST_EMPTY COUNT SEED */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/score.h"

enum { MEMO_SIZE = 65521, NEAR_PLIES = 7, STEPS_PER_GAME = 600, MOST_TAKEN_BACK = 8 };

/* For each column, a leading 1 and then a bit for each disc. No two positions share a key. */
typedef unsigned __int128 Key;

/* Bounds on the score of a position. */
typedef struct {
    Key key;
    int lower, upper;
} Memo;

static Memo memos[MEMO_SIZE];

static Key key_of(const Board *board) {
    Key key = 0;
    for (int column = 0; column < board->geometry.width; column++) {
        unsigned discs = 1;
        for (int row = 0; row < board->heights[column]; row++)
            discs = 2 * discs + (board->cells[column][row] == PLAYER_FIRST);
        key = key << (board->geometry.height + 1) | discs;
    }
    return key;
}

static bool can_win_at_once(const Board *board) {
    for (int column = 0; column < board->geometry.width; column++)
        if (board_can_play(board, column) &&
            board_completes_line(board, board_side_to_move(board), column, board->heights[column]))
            return true;
    return false;
}

/* The score, or a bound on it that lies outside the window. */
static int alpha_beta(Board *board, int alpha, int beta) {
    if (board->result != RESULT_NONE) return score_of_finished(board);
    int win_at_once = score_of_win_at(board->geometry, board->ply + 1);
    if (can_win_at_once(board)) return win_at_once;
    if (win_at_once - 1 <= alpha) return win_at_once - 1;

    Key key = key_of(board);
    Memo memo = memos[key % MEMO_SIZE];
    if (memo.key != key) memo = (Memo){key, -MAX_CELLS, MAX_CELLS};
    if (memo.lower >= beta || memo.lower == memo.upper) return memo.lower;
    if (memo.upper <= alpha) return memo.upper;

    int best = -MAX_CELLS, width = board->geometry.width;
    for (int i = 0; i < width && best < beta; i++) {
        int column = width / 2 + (i % 2 ? -(i + 1) / 2 : i / 2);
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

/* Returns false unless one side wins within NEAR_PLIES. */
static bool score_near_end(Board *board, int *score) {
    int win = score_of_win_at(board->geometry, board->ply + NEAR_PLIES);
    int loss = -score_of_win_at(board->geometry, board->ply + NEAR_PLIES - 1);
    *score = alpha_beta(board, win - 1, MAX_CELLS);
    if (*score >= win) return true;
    *score = alpha_beta(board, -MAX_CELLS, loss + 1);
    return *score <= loss;
}

/* A random move that does not end the game and, if `careful`, does not let the opponent end it. */
static int pick_move(Board *board, bool careful) {
    int columns[MAX_SIDE], count = 0;
    for (int column = 0; column < board->geometry.width; column++) {
        if (!board_can_play(board, column)) continue;
        board_play(board, column);
        if (board->result == RESULT_NONE && !(careful && can_win_at_once(board)))
            columns[count++] = column;
        board_undo(board, column);
    }
    return count ? columns[lrand48() % count] : NO_MOVE;
}

/* Backs out of dead ends for a while, and then gives up short of `plies`. */
static void play_game(Board *board, int plies, bool careful, char *letters) {
    for (int step = 0; step < STEPS_PER_GAME && board->ply < plies; step++) {
        int column = pick_move(board, careful);
        if (column != NO_MOVE) {
            letters[board->ply] = (char)('a' + column);
            board_play(board, column);
            continue;
        }
        for (long back = 1 + lrand48() % MOST_TAKEN_BACK; back && board->ply; back--)
            board_undo(board, letters[board->ply - 1] - 'a');
    }
}

static int number(const char *text) { return (int)strtol(text, NULL, 10); }

int main(int argc, char **argv) {
    if (argc != 9) return 2;
    Geometry geometry = {number(argv[1]), number(argv[2]), number(argv[3])};
    bool careful = strcmp(argv[4], "careful") == 0;
    int fewest = number(argv[5]), most = number(argv[6]), count = number(argv[7]);
    srand48(number(argv[8]));
    for (int printed = 0; printed < count;) {
        int plies = geometry_cells(geometry) - fewest - printed % (most - fewest + 1), score;
        char letters[MAX_CELLS];
        Board board;
        board_init(&board, geometry);
        play_game(&board, plies, careful, letters);
        /* A win in one would test nothing. Taking moves back may find a position without one. */
        while (board.ply < plies && can_win_at_once(&board))
            board_undo(&board, letters[board.ply - 1] - 'a');
        if (can_win_at_once(&board)) continue;
        if (board.ply == plies)
            score = alpha_beta(&board, -MAX_CELLS, MAX_CELLS);
        else if (!score_near_end(&board, &score))
            continue;
        printf("%.*s %d\n", board.ply, letters, score);
        printed++;
    }
    return 0;
}
