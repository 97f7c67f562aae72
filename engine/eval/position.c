#include "eval/position.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static Count count_of_line(int discs, int connect, bool is_lopsided) {
    switch (connect - discs) {
    case 1:
        return THREAT_LINE;
    case 2:
        return is_lopsided ? LOPSIDED_PAIR : LEVEL_PAIR;
    default:
        return !discs ? BARE_LINE : connect - discs == 3 ? SINGLE_LINE : FAINT_LINE;
    }
}

/* Adds the line that starts in `first` as number `line`, unless it leaves the board. */
static bool add_line(LineMap *layout, int line, int first, int up) {
    Geometry geometry = layout->geometry;
    int column = layout->cells[first].column, step = geometry.height + 1 + up;
    int last_row = layout->cells[first].row + (geometry.connect - 1) * up;
    if (column + geometry.connect > geometry.width || last_row < 0 || last_row >= geometry.height)
        return false;
    assert(line < MAX_LINES);
    layout->lines[line] = (Line){first, step, ((1U << geometry.connect) - 1) << column};
    for (int i = 0, cell = first; i < geometry.connect; i++, cell += step) {
        layout->cells[cell].lines[layout->cells[cell].count++] = line;
        layout->cells_of[line] |= (CellSet)1 << cell;
    }
    return true;
}

void layout_init(LineMap *layout, Geometry geometry) {
    *layout = (LineMap){.geometry = geometry};
    int stride = geometry.height + 1, lines = 0;
    for (int cell = 0; cell < geometry.width * stride; cell++) {
        layout->cells[cell].column = cell / stride;
        layout->cells[cell].row = cell % stride;
        layout->bottom |= (CellSet)(cell % stride == 0) << cell;
        layout->board |= (CellSet)(cell % stride < geometry.height) << cell;
    }
    for (CellSet rest = layout->board; rest; rest &= rest - 1)
        for (int up = -1; up <= 1; up++) lines += add_line(layout, lines, lowest_cell(rest), up);
    for (int discs = 0; discs < geometry.connect; discs++)
        for (int odd = 0; odd < 2; odd++) {
            uint32_t count = count_of_line(discs, geometry.connect, odd);
            layout->counts_of[discs * CHASERS_DISC + odd] += count;
            layout->counts_of[discs * CLOSERS_DISC + odd] += count << 16;
        }
}

/* Adds `disc` to each line through the cell, and turns over the parity of its playable gaps. */
static inline __attribute__((always_inline)) void update_lines(Position *restrict pos, int cell,
                                                               int disc, int connect) {
    const LineMap *layout = pos->layout;
    MoveSet changed = 0;
    for (int i = 0; i < layout->cells[cell].count; i++) {
        int index = layout->cells[cell].lines[i];
        int before = pos->states[index], after = (before + disc) ^ 1;
        uint32_t change = layout->counts_of[after] - layout->counts_of[before];
        pos->states[index] = after;
        if (!disc && !change) continue;
        Line line = layout->lines[index];
        uint32_t *count = pos->counts + line.first_cell;
        for (int j = 0; j < connect; j++) count[j * line.step] += change;
        changed |= change ? line.columns : 0;
        if (disc && (after & ~1) == (connect - 1) * disc)
            pos->threats[disc == CLOSERS_DISC] |= layout->cells_of[index];
    }
    pos->changed |= changed;
}

static inline void toggle_tracks(Position *pos, int cell, uint64_t bits) {
    int column = pos->layout->cells[cell].column, row = pos->layout->cells[cell].row;
    for (Slope slope = LEVEL; slope < SLOPES; slope++)
        pos->tracks[position_track(pos, slope, column, row)] ^= bits << 2 * (column + REACH);
}

static inline __attribute__((always_inline)) void place_disc(Position *pos, int cell, Side side,
                                                             int connect) {
    update_lines(pos, cell, side == CLOSER ? CLOSERS_DISC : CHASERS_DISC, connect);
    update_lines(pos, cell + 1, 0, connect);

    Move column = pos->layout->cells[cell].column;
    int sign = side == CLOSER ? 1 : -1;
    int run = pos->runs[column] * sign > 0 ? abs(pos->runs[column]) + 1 : 1;
    pos->runs[column] = (int8_t)(run * sign);
    pos->rooms[column]--;
    toggle_tracks(pos, cell, 1 + side);
    /* With lines of four, a pattern changes only together with a count. */
    pos->changed |= connect == 4 ? 1U << column : ((2U << 2 * REACH) - 1) << column >> REACH;
    pos->empty_cells--;

    CellSet disc = (CellSet)1 << cell;
    if (run == connect - 1) pos->threats[side] |= disc << 1 & pos->layout->board;
    pos->filled |= disc;
    pos->closers_discs |= side == CLOSER ? disc : 0;
    pos->threats[CHASER] &= ~pos->filled;
    pos->threats[CLOSER] &= ~pos->filled;
}

static void play(Position *pos, int cell, Side side) {
    int connect = pos->layout->geometry.connect;
    if (connect == 4) /* so that the compiler unrolls the usual case */
        place_disc(pos, cell, side, 4);
    else
        place_disc(pos, cell, side, connect);
}

void position_play(Position *child, const Position *parent, int cell) {
    assert(position_playable(parent) >> cell & 1);
    Geometry geometry = parent->layout->geometry;
    memcpy(child, parent,
           offsetof(Position, counts) + sizeof(uint32_t) * geometry.width * (geometry.height + 1));
    play(child, cell, position_mover(parent));
}

void position_init(Position *pos, const LineMap *layout, const Board *board) {
    Geometry geometry = layout->geometry;
    assert(geometry_equals(geometry, board->geometry));
    *pos = (Position){.layout = layout, .empty_cells = geometry_cells(geometry)};
    pos->changed = (1U << geometry.width) - 1;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        pos->counts[cell] = layout->cells[cell].count * layout->counts_of[0];
    memset(pos->tracks, 0xFF, sizeof pos->tracks);
    for (CellSet rest = layout->board; rest; rest &= rest - 1)
        toggle_tracks(pos, lowest_cell(rest), 3);
    Player closer = pos->empty_cells % 2 ? PLAYER_FIRST : PLAYER_SECOND;
    for (Move column = 0; column < geometry.width; column++) {
        pos->rooms[column] = geometry.height;
        update_lines(pos, position_cell(pos, column), 0, geometry.connect);
        for (int row = 0; row < board->heights[column]; row++)
            play(pos, position_cell(pos, column),
                 board->cells[column][row] == closer ? CLOSER : CHASER);
    }
}

/* A level pair through a playable cell has its other gap playable too. */
CellSet position_forcing_moves(const Position *pos, CellSet cells) {
    Side mover = position_mover(pos);
    int run = (pos->layout->geometry.connect - 2) * (mover == CLOSER ? 1 : -1);
    CellSet forcing = cells & pos->threats[mover] >> 1;
    for (; cells; cells &= cells - 1) {
        int cell = lowest_cell(cells), column = pos->layout->cells[cell].column;
        if ((position_count(pos, cell, mover) & (LOPSIDED_PAIR - LEVEL_PAIR)) ||
            (pos->runs[column] == run && pos->rooms[column] > 1))
            forcing |= cells & -cells;
    }
    return forcing;
}
