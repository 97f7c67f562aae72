#include "pairing/finder.h"

#include <string.h>

/* The most pairings to test in one position. */
enum { MAX_TESTS = 32 };

typedef struct {
    const Board *board;
    const Ceded *ceded;
    bool must_win;
    Pairing *pairing;
    int standing; /* so many of its pairs are the ceded columns' */
    int tests_left;
} Finder;

/* The highest row that is not ceded. */
static int top_row(const Finder *finder, int column) {
    return finder->board->geometry.height - 1 - finder->ceded->rows[column];
}

static void add_pair(Pairing *pairing, Spot first, Spot second, bool is_claim) {
    pairing->pairs[pairing->count++] = (Pair){first, second, is_claim};
}

/* Stops one open line after another with a split of two playable cells from the `loose` columns. */
static bool complete(Finder *finder, MoveSet loose) {
    const Board *board = finder->board;
    Spot line[MAX_SIDE];
    if (finder->tests_left-- <= 0) return false;
    const char *flaw = pairing_flaw(board, finder->pairing, finder->must_win, line);
    if (flaw != FLAW_OPEN_LINE) return !flaw;
    int count = 0;
    for (int i = 0; i < board->geometry.connect; i++)
        if (loose >> line[i].column & 1 && line[i].row == board->heights[line[i].column])
            line[count++] = line[i];
    /* Lines are tested from the left, so cells further right also stop more of those to come. */
    for (int second = count - 1; second > 0; second--)
        for (int first = second - 1; first >= 0; first--) {
            add_pair(finder->pairing, line[first], line[second], false);
            if (complete(finder, loose & ~(1U << line[first].column | 1U << line[second].column)))
                return true;
            finder->pairing->count--;
        }
    return false;
}

/* Claims every second cell of each column, downwards from the row at which it ends. */
static bool claim_down_from(Finder *finder, const int *ends) {
    const Board *board = finder->board;
    MoveSet loose = 0;
    finder->pairing->count = finder->standing;
    for (int column = 0; column < board->geometry.width; column++) {
        int row = ends[column];
        for (; row > board->heights[column]; row -= 2)
            add_pair(finder->pairing, (Spot){column, row - 1}, (Spot){column, row}, true);
        loose |= (MoveSet)(row == board->heights[column]) << column;
    }
    return complete(finder, loose);
}

/* Our lowest threat with an odd number of cells above it, or else the top row. */
static int odd_threat(const Finder *finder, int column) {
    const Board *board = finder->board;
    Player us = player_opponent(board_side_to_move(board));
    int top = top_row(finder, column), lowest = top;
    for (int row = top - 1; row > board->heights[column]; row -= 2)
        if (board_completes_line(board, us, column, row)) lowest = row;
    return lowest;
}

/* Each column from `column` on ends at its top or at an odd threat. Each such threat changes the
 * parity of the cells in play, which has to come out even. */
static bool choose_ends(Finder *finder, int *ends, int column, bool is_even) {
    if (finder->tests_left <= 0) return false;
    if (column == finder->board->geometry.width) return is_even && claim_down_from(finder, ends);
    int top = top_row(finder, column);
    ends[column] = odd_threat(finder, column);
    if (ends[column] < top && choose_ends(finder, ends, column + 1, !is_even)) return true;
    ends[column] = top;
    return choose_ends(finder, ends, column + 1, is_even);
}

/* This holds where the opponent has only upright lines left. */
static bool split_columns(Finder *finder) {
    const Board *board = finder->board;
    finder->pairing->count = finder->standing;
    finder->tests_left = 1;
    for (int column = 0; column < board->geometry.width; column++)
        for (int row = board->heights[column]; row < top_row(finder, column); row += 2)
            add_pair(finder->pairing, (Spot){column, row}, (Spot){column, row + 1}, false);
    return complete(finder, 0);
}

bool pairing_find(const Board *board, const Ceded *ceded, bool must_win, Pairing *pairing) {
    ceded_claims(ceded, board, player_opponent(board_side_to_move(board)), pairing);
    Finder finder = {board, ceded, must_win, pairing, pairing->count, MAX_TESTS};
    int ends[MAX_SIDE], in_play = geometry_cells(board->geometry) - board->ply;
    for (int column = 0; column < board->geometry.width; column++) in_play -= ceded->rows[column];
    if (!choose_ends(&finder, ends, 0, in_play % 2 == 0) &&
        !((!must_win || finder.standing) && split_columns(&finder)))
        return false;
    pairing->count -= finder.standing;
    memmove(pairing->pairs, pairing->pairs + finder.standing, pairing->count * sizeof(Pair));
    return true;
}
