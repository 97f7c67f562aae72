/* A position of n plies is two bit patterns. Its shape has, for each column from the left, a 0 per
 * disc and then a 1, but for the last column's. Its colours have, in the same order, a 1 for each
 * disc of the second player. Each is ranked among the patterns with as many 0s and 1s. */
#include "book/key.h"

#include <assert.h>

enum { LONGEST_PATTERN = MAX_BOOK_PLIES + MAX_SIDE };

/* Pascal's triangle. Dividing these out would take longer than all the rest of a probe. */
static uint64_t choose[LONGEST_PATTERN + 1][MAX_SIDE + 1];

__attribute__((constructor)) static void fill_triangle(void) {
    for (int n = 0; n <= LONGEST_PATTERN; n++) {
        choose[n][0] = 1;
        for (int k = 1; n > 0 && k <= MAX_SIDE; k++)
            choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
}

uint64_t key_shapes_before(int width, int ply) { return choose[ply + width - 1][width]; }
uint64_t key_colourings(int ply) { return choose[ply][ply / 2]; }

static uint64_t keys_at(int width, int ply) {
    return choose[ply + width - 1][width - 1] * key_colourings(ply);
}

static uint64_t shape_rank(const Board *board, bool mirrored) {
    int last = board->geometry.width - 1, discs = 0;
    uint64_t rank = 0;
    for (int i = 0; i < last; i++) {
        discs += board->heights[mirrored ? last - i : i];
        rank += choose[discs + i][i + 1];
    }
    return rank;
}

/* No loop's length depends on the heights, which a processor could not predict. */
static uint64_t colouring_rank(const Board *board, bool mirrored) {
    int last = board->geometry.width - 1, discs = 0;
    uint64_t colours = 0, rank = 0;
    for (int i = 0; i <= last; i++) {
        int column = mirrored ? last - i : i;
        uint64_t stack = 0;
        for (int row = board->geometry.height; row--;)
            stack = 2 * stack + (board->cells[column][row] == PLAYER_SECOND);
        colours |= stack << discs;
        discs += board->heights[column];
    }
    for (int ones = 1; colours; colours &= colours - 1)
        rank += choose[__builtin_ctzll(colours)][ones++];
    return rank;
}

KeyParts key_parts_of(const Board *board, bool *mirrored) {
    assert(board->ply <= MAX_BOOK_PLIES);
    uint64_t straight = shape_rank(board, false), mirror = shape_rank(board, true);
    bool is_mirrored = mirror == straight
                           ? colouring_rank(board, true) < colouring_rank(board, false)
                           : mirror < straight;
    if (mirrored) *mirrored = is_mirrored;
    uint64_t earlier = key_shapes_before(board->geometry.width, board->ply);
    return (KeyParts){board->ply, earlier + (is_mirrored ? mirror : straight),
                      colouring_rank(board, is_mirrored)};
}

Key key_join(KeyParts parts, int width) {
    uint64_t shape = parts.shape - key_shapes_before(width, parts.ply);
    Key key = shape * key_colourings(parts.ply) + parts.colouring;
    for (int ply = 0; ply < parts.ply; ply++) key += keys_at(width, ply);
    return key;
}

KeyParts key_split(Key key, int width) {
    for (int ply = 0; ply <= MAX_BOOK_PLIES; key -= keys_at(width, ply++))
        if (key < keys_at(width, ply))
            return (KeyParts){ply, key_shapes_before(width, ply) + key / key_colourings(ply),
                              key % key_colourings(ply)};
    return (KeyParts){.ply = MAX_BOOK_PLIES + 1};
}

static uint64_t pattern_of(uint64_t rank, int length, int ones) {
    uint64_t pattern = 0;
    for (int bit = length - 1; bit >= 0 && ones; bit--) {
        if (choose[bit][ones] > rank) continue;
        pattern |= (uint64_t)1 << bit;
        rank -= choose[bit][ones--];
    }
    return pattern;
}

bool key_to_board(Key key, Geometry geometry, Board *board) {
    KeyParts parts = key_split(key, geometry.width);
    if (parts.ply > MAX_BOOK_PLIES) return false;
    int length = parts.ply + geometry.width - 1;
    uint64_t shape = pattern_of(parts.shape - key_shapes_before(geometry.width, parts.ply), length,
                                geometry.width - 1);
    uint64_t colours = pattern_of(parts.colouring, parts.ply, parts.ply / 2);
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
    return parts.ply < geometry_cells(geometry);
}
