#include "checker/pairing.h"

#include <stddef.h>

const char FLAW_OPEN_LINE[] = "the opponent has a line left";

typedef struct {
    const Board *board;
    Player us;
    uint8_t pair[MAX_SIDE][MAX_SIDE]; /* the number of each cell's pair, from 1; 0 for none */
    bool claimed[MAX_SIDE][MAX_SIDE];
    bool has_claims;
} PairMap;

static bool is_empty(const Board *board, Spot spot) {
    return spot.column >= 0 && spot.column < board->geometry.width &&
           spot.row >= board->heights[spot.column] && spot.row < board->geometry.height;
}

static bool is_playable(const Board *board, Spot spot) {
    return spot.row == board->heights[spot.column];
}

static const char *mark_pairs(PairMap *map, const Pairing *pairing) {
    const Board *board = map->board;
    for (int i = 0; i < pairing->count; i++) {
        Spot a = pairing->pairs[i].first, b = pairing->pairs[i].second;
        bool is_claim = pairing->pairs[i].is_claim;
        if (!is_empty(board, a) || !is_empty(board, b)) return "a paired cell is not empty";
        bool stacked = a.column == b.column && a.row + 1 == b.row;
        bool level = a.column != b.column && is_playable(board, a) && is_playable(board, b);
        if (!stacked && (is_claim || !level)) return "a cell cannot answer its partner";
        if (map->pair[a.column][a.row] || map->pair[b.column][b.row])
            return "a cell is in two pairs";
        map->pair[a.column][a.row] = map->pair[b.column][b.row] = i + 1;
        map->claimed[b.column][b.row] = is_claim;
        map->has_claims |= is_claim;
    }
    return NULL;
}

/* A column ends at its lowest claimed cell that wins for us, since play never gets past that, or
 * else at the top. */
static int last_row(const PairMap *map, int column) {
    int row = map->board->heights[column], top = map->board->geometry.height - 1;
    for (; row < top; row++)
        if (map->claimed[column][row] && board_completes_line(map->board, map->us, column, row))
            return row;
    return top;
}

/* Count the empty cells up to the ends of the columns. If they are even in number now, they are
 * odd on each of our turns, so some column has an odd number. Its playable cell is a spare move,
 * provided that the lower cell of a claim is playable only when its column has an even number. */
static bool never_lacks_a_spare_move(const PairMap *map) {
    if (!map->has_claims) return true;
    int empty = 0;
    for (int column = 0; column < map->board->geometry.width; column++) {
        int last = last_row(map, column);
        for (int row = map->board->heights[column]; row <= last; row++, empty++)
            if (map->claimed[column][row] && (last - row) % 2) return false;
    }
    return empty % 2 == 0;
}

/* Adds a disc of ours to a board that is only imagined. Returns whether it completes a line. */
static bool imagine(Board *imagined, Player us, int column, int row) {
    imagined->cells[column][row] = us;
    return board_completes_line(imagined, us, column, row);
}

/* Then no game is drawn: on a full board that line would be ours. */
static bool claims_make_a_line(const PairMap *map) {
    Board imagined = *map->board;
    for (int column = 0; column < imagined.geometry.width; column++)
        for (int row = imagined.heights[column]; row < imagined.geometry.height; row++)
            if (map->claimed[column][row] && imagine(&imagined, map->us, column, row)) return true;
    return false;
}

/* By the time that the opponent has these cells, all below them are filled. Of those we have the
 * claimed ones, and the partners of the opponent's. If that makes a line, we have won before. */
static bool we_come_first(const PairMap *map, const Spot *line, int length) {
    Board imagined = *map->board;
    for (int i = 0; i < length; i++) {
        int column = line[i].column, pair = map->pair[column][line[i].row];
        for (int row = imagined.heights[column]; row < line[i].row; row++)
            if ((map->claimed[column][row] || (pair && map->pair[column][row] == pair)) &&
                imagine(&imagined, map->us, column, row))
                return true;
    }
    return false;
}

static bool holds_a_pair(const PairMap *map, const Spot *line, int length) {
    for (int i = 0; i < length; i++) {
        int pair = map->pair[line[i].column][line[i].row];
        for (int j = 0; pair && j < i; j++)
            if (map->pair[line[j].column][line[j].row] == pair) return true;
    }
    return false;
}

/* Whether the opponent might complete the line that starts at `spot` and goes on by `step`. */
static bool is_open(const PairMap *map, Spot spot, Spot step, Spot *line) {
    Geometry geometry = map->board->geometry;
    for (int i = 0; i < geometry.connect; i++, spot.column += step.column, spot.row += step.row) {
        if (spot.column >= geometry.width || spot.row < 0 || spot.row >= geometry.height ||
            map->board->cells[spot.column][spot.row] == map->us ||
            map->claimed[spot.column][spot.row])
            return false;
        line[i] = spot;
    }
    return !holds_a_pair(map, line, geometry.connect) &&
           !we_come_first(map, line, geometry.connect);
}

static bool leaves_a_line_open(const PairMap *map, Spot *line) {
    static const Spot STEPS[] = {{1, 0}, {1, 1}, {1, -1}, {0, 1}};
    for (int column = 0; column < map->board->geometry.width; column++)
        for (int row = 0; row < map->board->geometry.height; row++)
            for (int i = 0; i < 4; i++)
                if (is_open(map, (Spot){column, row}, STEPS[i], line)) return true;
    return false;
}

const char *pairing_flaw(const Board *board, const Pairing *pairing, bool must_win,
                         Spot line[MAX_SIDE]) {
    PairMap map = {.board = board, .us = player_opponent(board_side_to_move(board))};
    const char *flaw = mark_pairs(&map, pairing);
    if (flaw) return flaw;
    if (!never_lacks_a_spare_move(&map)) return "the spare moves may run out";
    if (must_win && !claims_make_a_line(&map)) return "the claims make no line";
    return leaves_a_line_open(&map, line) ? FLAW_OPEN_LINE : NULL;
}
