#include "checker/pairing.h"

#include <stddef.h>

const char FLAW_OPEN_LINE[] = "the opponent has a line left";

typedef struct {
    const Board *board;
    Player us;
    uint8_t pair[MAX_SIDE][MAX_SIDE]; /* the number of each cell's pair, from 1; 0 for none */
    bool claimed[MAX_SIDE][MAX_SIDE];
    bool has_claims;
} Layout;

static bool is_empty(const Board *board, Spot spot) {
    return spot.column >= 0 && spot.column < board->geometry.width &&
           spot.row >= board->heights[spot.column] && spot.row < board->geometry.height;
}

static bool is_playable(const Board *board, Spot spot) {
    return spot.row == board->heights[spot.column];
}

static const char *lay_out(Layout *layout, const Pairing *pairing) {
    const Board *board = layout->board;
    for (int i = 0; i < pairing->count; i++) {
        Spot a = pairing->pairs[i].first, b = pairing->pairs[i].second;
        bool is_claim = pairing->pairs[i].is_claim;
        if (!is_empty(board, a) || !is_empty(board, b)) return "a paired cell is not empty";
        bool stacked = a.column == b.column && a.row + 1 == b.row;
        bool level = a.column != b.column && is_playable(board, a) && is_playable(board, b);
        if (!stacked && (is_claim || !level)) return "a cell cannot answer its partner";
        if (layout->pair[a.column][a.row] || layout->pair[b.column][b.row])
            return "a cell is in two pairs";
        layout->pair[a.column][a.row] = layout->pair[b.column][b.row] = i + 1;
        layout->claimed[b.column][b.row] = is_claim;
        layout->has_claims |= is_claim;
    }
    return NULL;
}

/* A column ends at its lowest claimed cell that wins for us, since play never gets past that, or
 * else at the top. */
static int last_row(const Layout *layout, int column) {
    int row = layout->board->heights[column], top = layout->board->geometry.height - 1;
    for (; row < top; row++)
        if (layout->claimed[column][row] &&
            board_completes_line(layout->board, layout->us, column, row))
            return row;
    return top;
}

/* Count the empty cells up to the ends of the columns. If they are even in number now, they are
 * odd on each of our turns, so some column has an odd number. Its playable cell is a spare move,
 * provided that the lower cell of a claim is playable only when its column has an even number. */
static bool never_lacks_a_spare_move(const Layout *layout) {
    if (!layout->has_claims) return true;
    int empty = 0;
    for (int column = 0; column < layout->board->geometry.width; column++) {
        int last = last_row(layout, column);
        for (int row = layout->board->heights[column]; row <= last; row++, empty++)
            if (layout->claimed[column][row] && (last - row) % 2) return false;
    }
    return empty % 2 == 0;
}

/* Adds a disc of ours to a board that is only imagined. Returns whether it completes a line. */
static bool imagine(Board *imagined, Player us, int column, int row) {
    imagined->cells[column][row] = us;
    return board_completes_line(imagined, us, column, row);
}

/* Then no game is drawn: on a full board that line would be ours. */
static bool claims_make_a_line(const Layout *layout) {
    Board imagined = *layout->board;
    for (int column = 0; column < imagined.geometry.width; column++)
        for (int row = imagined.heights[column]; row < imagined.geometry.height; row++)
            if (layout->claimed[column][row] && imagine(&imagined, layout->us, column, row))
                return true;
    return false;
}

/* By the time that the opponent has these cells, all below them are filled. Of those we have the
 * claimed ones, and the partners of the opponent's. If that makes a line, we have won before. */
static bool we_come_first(const Layout *layout, const Spot *line, int length) {
    Board imagined = *layout->board;
    for (int i = 0; i < length; i++) {
        int column = line[i].column, pair = layout->pair[column][line[i].row];
        for (int row = imagined.heights[column]; row < line[i].row; row++)
            if ((layout->claimed[column][row] || (pair && layout->pair[column][row] == pair)) &&
                imagine(&imagined, layout->us, column, row))
                return true;
    }
    return false;
}

static bool holds_a_pair(const Layout *layout, const Spot *line, int length) {
    for (int i = 0; i < length; i++) {
        int pair = layout->pair[line[i].column][line[i].row];
        for (int j = 0; pair && j < i; j++)
            if (layout->pair[line[j].column][line[j].row] == pair) return true;
    }
    return false;
}

/* Whether the opponent might complete the line that starts at `spot` and goes on by `step`. */
static bool is_open(const Layout *layout, Spot spot, Spot step, Spot *line) {
    Geometry geometry = layout->board->geometry;
    for (int i = 0; i < geometry.connect; i++, spot.column += step.column, spot.row += step.row) {
        if (spot.column >= geometry.width || spot.row < 0 || spot.row >= geometry.height ||
            layout->board->cells[spot.column][spot.row] == layout->us ||
            layout->claimed[spot.column][spot.row])
            return false;
        line[i] = spot;
    }
    return !holds_a_pair(layout, line, geometry.connect) &&
           !we_come_first(layout, line, geometry.connect);
}

static bool leaves_a_line_open(const Layout *layout, Spot *line) {
    static const Spot STEPS[] = {{1, 0}, {1, 1}, {1, -1}, {0, 1}};
    for (int column = 0; column < layout->board->geometry.width; column++)
        for (int row = 0; row < layout->board->geometry.height; row++)
            for (int i = 0; i < 4; i++)
                if (is_open(layout, (Spot){column, row}, STEPS[i], line)) return true;
    return false;
}

const char *pairing_flaw(const Board *board, const Pairing *pairing, bool must_win,
                         Spot line[MAX_SIDE]) {
    Layout layout = {.board = board, .us = player_opponent(board_side_to_move(board))};
    const char *flaw = lay_out(&layout, pairing);
    if (flaw) return flaw;
    if (!never_lacks_a_spare_move(&layout)) return "the spare moves may run out";
    if (must_win && !claims_make_a_line(&layout)) return "the claims make no line";
    return leaves_a_line_open(&layout, line) ? FLAW_OPEN_LINE : NULL;
}
