#include "eval/position.h"

#include <assert.h>

/* What a disc adds to the state of each line through its cell. */
static int state_change(const Position *pos, int cell, Side side) {
    return line_state(0, 0, side == CLOSER, side == CHASER) -
           line_state(0, position_timely_for(pos, cell) == CLOSER, 0, 0);
}

static void place_disc(Position *pos, int cell, Side side) {
    State *now = &pos->now;
    int change = state_change(pos, cell, side);
    uint8_t threatening = (pos->geometry.connect - 1) << 4 * side;
    for (int i = 0; i < pos->cells[cell].count; i++) {
        int line = pos->cells[cell].lines[i];
        Worth before = pos->worths[pos->states[line]];
        Worth after = pos->worths[pos->states[line] += change];
        now->early += after.early - before.early;
        now->late += after.late - before.late;
        if ((uint8_t)pos->states[line] == threatening) now->threats[side] |= pos->cells_of[line];
    }
    Bitboard disc = (Bitboard)1 << cell;
    now->filled |= disc;
    if (side == CLOSER) now->closers_discs |= disc;
    now->threats[CHASER] &= ~now->filled;
    now->threats[CLOSER] &= ~now->filled;
    now->ply++;
}

void position_play(Position *pos, int cell) {
    assert(position_playable(pos) >> cell & 1);
    place_disc(pos, cell, position_mover(pos));
}

void position_undo(Position *pos, int cell, const State *before) {
    assert(pos->now.filled == (before->filled | (Bitboard)1 << cell));
    pos->now = *before;
    int change = state_change(pos, cell, position_mover(pos));
    for (int i = 0; i < pos->cells[cell].count; i++)
        pos->states[pos->cells[cell].lines[i]] -= change;
}

int position_gain(const Position *pos, int cell) {
    int change = state_change(pos, cell, position_mover(pos)), early = 0, late = 0;
    for (int i = 0; i < pos->cells[cell].count; i++) {
        LineState state = pos->states[pos->cells[cell].lines[i]];
        early += pos->worths[state + change].early - pos->worths[state].early;
        late += pos->worths[state + change].late - pos->worths[state].late;
    }
    return position_blend(pos, early, late);
}

/* Lines that are not upright go by the row of their middle: below the third, the fifth, or not. */
static Shape shape_of(int right, int first_row, int last_row) {
    int doubled_middle = first_row + last_row;
    if (!right) return SHAPE_UPRIGHT;
    return doubled_middle < 4 ? SHAPE_LOW : doubled_middle < 8 ? SHAPE_MIDDLE : SHAPE_HIGH;
}

/* Adds the line that starts in `first`, if it stays on the board. */
static void add_line(Position *pos, int first, int right, int up) {
    Geometry geometry = pos->geometry;
    int reach = geometry.connect - 1, first_row = pos->cells[first].row;
    int last_column = pos->cells[first].column + reach * right, last_row = first_row + reach * up;
    if (last_column >= geometry.width || last_row < 0 || last_row >= geometry.height) return;

    int line = pos->line_count++, closers_gaps = 0;
    pos->cells_of[line] = 0;
    for (int i = 0; i <= reach; i++) {
        int cell = first + i * (right * (geometry.height + 1) + up);
        pos->cells[cell].lines[pos->cells[cell].count++] = line;
        pos->cells_of[line] |= (Bitboard)1 << cell;
        closers_gaps += position_timely_for(pos, cell) == CLOSER;
    }
    pos->states[line] = line_state(shape_of(right, first_row, last_row), closers_gaps, 0, 0);
    pos->now.early += pos->worths[pos->states[line]].early;
    pos->now.late += pos->worths[pos->states[line]].late;
}

void position_init(Position *pos, const Board *board) {
    static const int DIRECTIONS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    Geometry geometry = pos->geometry = board->geometry;
    int stride = geometry.height + 1;
    pos->now = (State){0};
    pos->bottom = pos->board = pos->line_count = 0;
    for (int column = 0; column < geometry.width; column++) {
        pos->bottom |= (Bitboard)1 << column * stride;
        pos->board |= position_column(pos, column);
    }
    for (int cell = 0; cell < geometry.width * stride; cell++) {
        pos->cells[cell].column = cell / stride;
        pos->cells[cell].row = cell % stride;
        pos->cells[cell].count = 0;
    }
    for (Bitboard rest = pos->board; rest; rest &= rest - 1)
        for (int i = 0; i < 4; i++)
            add_line(pos, lowest_cell(rest), DIRECTIONS[i][0], DIRECTIONS[i][1]);

    Player closer = geometry_cells(geometry) % 2 ? PLAYER_FIRST : PLAYER_SECOND;
    for (int column = 0; column < geometry.width; column++)
        for (int row = 0; row < board->heights[column]; row++)
            place_disc(pos, column * stride + row,
                       board->cells[column][row] == closer ? CLOSER : CHASER);
}
