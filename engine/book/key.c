/* A position of n plies is two bit patterns. Its shape has, for each column from the left, a 0 per
 * disc and then a 1, but for the last column's. Its colours have, in the same order, a 1 for each
 * disc of the second player. Each is ranked among the patterns with as many 0s and 1s. */
#include "book/key.h"

#include <stddef.h>

static uint64_t choose(int n, int k) {
    if (k > n) return 0;
    uint64_t ways = 1;
    for (int i = 1; i <= k; i++) ways = ways * (n - k + i) / i;
    return ways;
}

static uint64_t shapes(int width, int ply) { return choose(ply + width - 1, width - 1); }
static uint64_t colourings(int ply) { return choose(ply, ply / 2); }

static uint64_t rank_of(uint64_t pattern) {
    uint64_t rank = 0;
    for (int ones = 1; pattern; pattern &= pattern - 1)
        rank += choose(__builtin_ctzll(pattern), ones++);
    return rank;
}

static uint64_t pattern_of(uint64_t rank, int ones) {
    uint64_t pattern = 0;
    for (int bit = MAX_BOOK_PLIES + MAX_SIDE; bit >= 0 && ones; bit--) {
        uint64_t below = choose(bit, ones);
        if (below > rank) continue;
        pattern |= (uint64_t)1 << bit;
        rank -= below;
        ones--;
    }
    return pattern;
}

static uint64_t rank_within_ply(const Board *board, bool mirrored) {
    int width = board->geometry.width, discs = 0;
    uint64_t shape = 0, colours = 0;
    for (int i = 0; i < width; i++) {
        int column = mirrored ? width - 1 - i : i;
        for (int row = 0; row < board->heights[column]; row++)
            colours |= (uint64_t)(board->cells[column][row] == PLAYER_SECOND) << discs++;
        if (i < width - 1) shape |= (uint64_t)1 << (discs + i);
    }
    return rank_of(shape) * colourings(board->ply) + rank_of(colours);
}

Key key_of(const Board *board, bool *mirrored) {
    uint64_t straight = rank_within_ply(board, false), mirror = rank_within_ply(board, true);
    if (mirrored) *mirrored = mirror < straight;
    Key key = mirror < straight ? mirror : straight;
    for (int ply = 0; ply < board->ply; ply++)
        key += shapes(board->geometry.width, ply) * colourings(ply);
    return key;
}

bool key_to_board(Key key, Geometry geometry, Board *board) {
    int ply = 0;
    for (uint64_t count; key >= (count = shapes(geometry.width, ply) * colourings(ply)); ply++) {
        if (ply == MAX_BOOK_PLIES) return false;
        key -= count;
    }
    int length = ply + geometry.width - 1;
    uint64_t shape = pattern_of(key / colourings(ply), geometry.width - 1);
    uint64_t colours = pattern_of(key % colourings(ply), ply / 2);
    board_init(board, geometry);
    for (int bit = 0, column = 0; bit < length; bit++) {
        if (shape >> bit & 1) {
            column++;
        } else {
            if (board->heights[column] == geometry.height) return false;
            Player player = colours >> board->ply++ & 1 ? PLAYER_SECOND : PLAYER_FIRST;
            board->cells[column][board->heights[column]++] = player;
        }
    }
    return ply < geometry_cells(geometry);
}
