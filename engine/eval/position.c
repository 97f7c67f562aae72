#include "eval/position.h"

/* What a disc adds to the state of each line through its cell. */
static int state_change(const Tally *tally, int cell, Side side) {
    return line_state(0, 0, side == CLOSER, side == CHASER) -
           line_state(0, tally_timely_for(tally, cell) == CLOSER, 0, 0);
}

static void place_disc(Tally *tally, int cell, Side side) {
    Stand *now = &tally->now;
    int change = state_change(tally, cell, side);
    uint8_t threatening = (tally->geometry.connect - 1) << 4 * side;
    for (int i = 0; i < tally->cells[cell].count; i++) {
        int line = tally->cells[cell].lines[i];
        Worth before = tally->worths[tally->states[line]];
        Worth after = tally->worths[tally->states[line] += change];
        now->early += after.early - before.early;
        now->late += after.late - before.late;
        if ((uint8_t)tally->states[line] == threatening)
            now->threats[side] |= tally->cells_of[line];
    }
    Cells disc = (Cells)1 << cell;
    now->filled |= disc;
    if (side == CLOSER) now->closers_discs |= disc;
    now->threats[CHASER] &= ~now->filled;
    now->threats[CLOSER] &= ~now->filled;
    now->ply++;
}

void tally_play(Tally *tally, int cell) { place_disc(tally, cell, tally_mover(tally)); }

void tally_undo(Tally *tally, int cell, const Stand *before) {
    tally->now = *before;
    int change = state_change(tally, cell, tally_mover(tally));
    for (int i = 0; i < tally->cells[cell].count; i++)
        tally->states[tally->cells[cell].lines[i]] -= change;
}

int tally_gain(const Tally *tally, int cell) {
    int change = state_change(tally, cell, tally_mover(tally)), early = 0, late = 0;
    for (int i = 0; i < tally->cells[cell].count; i++) {
        LineState state = tally->states[tally->cells[cell].lines[i]];
        early += tally->worths[state + change].early - tally->worths[state].early;
        late += tally->worths[state + change].late - tally->worths[state].late;
    }
    return tally_blend(tally, early, late);
}

/* Lines that are not upright go by the row of their middle: below the third, the fifth, or not. */
static Shape shape_of(int right, int first_row, int last_row) {
    int doubled_middle = first_row + last_row;
    if (!right) return SHAPE_UPRIGHT;
    return doubled_middle < 4 ? SHAPE_LOW : doubled_middle < 8 ? SHAPE_MIDDLE : SHAPE_HIGH;
}

/* Adds the line that starts in `first`, if it stays on the board. */
static void add_line(Tally *tally, int first, int right, int up) {
    Geometry geometry = tally->geometry;
    int reach = geometry.connect - 1, first_row = tally->cells[first].row;
    int last_column = tally->cells[first].column + reach * right, last_row = first_row + reach * up;
    if (last_column >= geometry.width || last_row < 0 || last_row >= geometry.height) return;

    int line = tally->line_count++, closers_gaps = 0;
    tally->cells_of[line] = 0;
    for (int i = 0; i <= reach; i++) {
        int cell = first + i * (right * (geometry.height + 1) + up);
        tally->cells[cell].lines[tally->cells[cell].count++] = line;
        tally->cells_of[line] |= (Cells)1 << cell;
        closers_gaps += tally_timely_for(tally, cell) == CLOSER;
    }
    tally->states[line] = line_state(shape_of(right, first_row, last_row), closers_gaps, 0, 0);
    tally->now.early += tally->worths[tally->states[line]].early;
    tally->now.late += tally->worths[tally->states[line]].late;
}

void tally_init(Tally *tally, const Board *board) {
    static const int DIRECTIONS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    Geometry geometry = tally->geometry = board->geometry;
    int stride = geometry.height + 1;
    tally->now = (Stand){0};
    tally->bottom = tally->board = tally->line_count = 0;
    for (int column = 0; column < geometry.width; column++) {
        tally->bottom |= (Cells)1 << column * stride;
        tally->board |= tally_column(tally, column);
    }
    for (int cell = 0; cell < geometry.width * stride; cell++) {
        tally->cells[cell].column = cell / stride;
        tally->cells[cell].row = cell % stride;
        tally->cells[cell].count = 0;
    }
    for (Cells rest = tally->board; rest; rest &= rest - 1)
        for (int i = 0; i < 4; i++)
            add_line(tally, lowest_cell(rest), DIRECTIONS[i][0], DIRECTIONS[i][1]);

    Player closer = geometry_cells(geometry) % 2 ? PLAYER_FIRST : PLAYER_SECOND;
    for (int column = 0; column < geometry.width; column++)
        for (int row = 0; row < board->heights[column]; row++)
            place_disc(tally, column * stride + row,
                       board->cells[column][row] == closer ? CLOSER : CHASER);
}
