#include "explain/lines.h"

#include "explain/threats.h"

#include <assert.h>

static const Cell STEPS[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
enum { DIRECTIONS = sizeof STEPS / sizeof *STEPS };

static int sign(int number) { return (number > 0) - (number < 0); }

static Cell moved(Cell cell, Cell step, int times) {
    return (Cell){cell.column + times * step.column, cell.row + times * step.row};
}

static bool is_on_board(const Board *board, Cell cell) {
    return cell.column >= 0 && cell.column < board->geometry.width && cell.row >= 0 &&
           cell.row < board->geometry.height;
}

static bool holds(const Board *board, Player player, Cell cell) {
    return is_on_board(board, cell) && board->cells[cell.column][cell.row] == player;
}

Cells line_cells(CellLine line) {
    Cell step = {sign(line.to.column - line.from.column), sign(line.to.row - line.from.row)};
    Cells cells = {{line.from}, 1};
    for (Cell at = line.from; !cell_equals(at, line.to);)
        cells.at[cells.count++] = at = moved(at, step, 1);
    return cells;
}

bool line_includes(CellLine line, Cell cell) {
    Cells cells = line_cells(line);
    return cells_include(&cells, cell);
}

int line_discs(const Board *board, Player player, CellLine line) {
    Cells cells = line_cells(line);
    int discs = 0;
    for (int i = 0; i < cells.count; i++) discs += holds(board, player, cells.at[i]);
    return discs;
}

Cells line_through(const Board *board, Cell cell) {
    Player player = board->cells[cell.column][cell.row];
    Cells longest = {0};
    for (const Cell *step = STEPS; step < STEPS + DIRECTIONS; step++) {
        Cell at = cell;
        while (holds(board, player, moved(at, *step, -1))) at = moved(at, *step, -1);
        Cells line = {0};
        for (; holds(board, player, at); at = moved(at, *step, 1)) line.at[line.count++] = at;
        if (line.count > longest.count) longest = line;
    }
    return longest;
}

CellLine line_completed_by(const Board *board, Player player, Cell cell) {
    Board imagined = *board;
    imagined.cells[cell.column][cell.row] = player;
    Cells row = line_through(&imagined, cell);
    int last = board->geometry.connect - 1;
    assert(last < row.count);
    for (int i = last; i < row.count; i++)
        if (cell_equals(row.at[i], cell)) last = i;
    return (CellLine){row.at[last + 1 - board->geometry.connect], row.at[last]};
}

int lines_open_through(const Board *board, Player player, Cell cell,
                       CellLine lines[MOST_LINES_THROUGH]) {
    int count = 0, reach = board->geometry.connect - 1;
    for (const Cell *step = STEPS; step < STEPS + DIRECTIONS; step++)
        for (int back = 0; back <= reach; back++) {
            CellLine line = {moved(cell, *step, -back), moved(cell, *step, reach - back)};
            if (is_on_board(board, line.from) && is_on_board(board, line.to) &&
                !line_discs(board, player_opponent(player), line))
                lines[count++] = line;
        }
    return count;
}

Player row_suits(Geometry geometry, int row) {
    return ((geometry.width - 1) * geometry.height + row) % 2 ? PLAYER_SECOND : PLAYER_FIRST;
}
