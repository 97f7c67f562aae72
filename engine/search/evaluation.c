#include "search/evaluation.h"

#include <string.h>

enum { THREAT_WORTH = 25, TIMELY_THREAT_WORTH = 90 };

static int next_cell(const Tally *tally, int column) {
    return column * tally->geometry.height + tally->heights[column];
}

/* Adds the line's part in the totals (sign 1) or takes it out (sign -1). */
static void count_line(Tally *tally, int line, int sign) {
    const uint8_t *discs = tally->lines[line].discs;
    if (discs[0] && discs[1]) return;
    tally->open_lines += sign * 2 * (discs[0] * discs[0] - discs[1] * discs[1]);
    if (discs[0] + discs[1] == tally->geometry.connect - 1)
        tally->threats[discs[1] > 0][tally->lines[line].empty_cell_sum] += sign;
}

static void count_disc(Tally *tally, int cell, int side, int sign) {
    for (int i = 0; i < tally->through[cell].count; i++) {
        int line = tally->through[cell].lines[i];
        count_line(tally, line, -1);
        tally->lines[line].discs[side] += sign;
        tally->lines[line].empty_cell_sum -= sign * cell;
        count_line(tally, line, 1);
    }
}

static void list_lines(Tally *tally) {
    static const int DIRECTIONS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    Geometry geometry = tally->geometry;
    int line = 0, reach = geometry.connect - 1;
    for (int first = 0; first < geometry_cells(geometry); first++) {
        for (int direction = 0; direction < 4; direction++) {
            int right = DIRECTIONS[direction][0], up = DIRECTIONS[direction][1];
            int last_column = first / geometry.height + reach * right;
            int last_row = first % geometry.height + reach * up;
            if (last_column >= geometry.width || last_row < 0 || last_row >= geometry.height)
                continue;
            for (int i = 0; i <= reach; i++) {
                int cell = first + i * (right * geometry.height + up);
                tally->through[cell].lines[tally->through[cell].count++] = line;
                tally->lines[line].empty_cell_sum += cell;
            }
            line++;
        }
    }
}

void tally_init(Tally *tally, const Board *board) {
    memset(tally, 0, sizeof *tally);
    tally->geometry = board->geometry;
    tally->ply = board->ply;
    list_lines(tally);
    for (int column = 0; column < board->geometry.width; column++) {
        for (int row = 0; row < board->heights[column]; row++) {
            int side = board->cells[column][row] == PLAYER_SECOND;
            count_disc(tally, next_cell(tally, column), side, 1);
            tally->heights[column]++;
        }
    }
}

void tally_play(Tally *tally, int column) {
    count_disc(tally, next_cell(tally, column), tally->ply % 2, 1);
    tally->heights[column]++;
    tally->ply++;
}

void tally_undo(Tally *tally, int column) {
    tally->ply--;
    tally->heights[column]--;
    count_disc(tally, next_cell(tally, column), tally->ply % 2, -1);
}

uint32_t tally_open_columns(const Tally *tally) {
    uint32_t columns = 0;
    for (int column = 0; column < tally->geometry.width; column++)
        columns |= (uint32_t)(tally->heights[column] < tally->geometry.height) << column;
    return columns;
}

uint32_t tally_winning_columns(const Tally *tally, int side) {
    uint32_t columns = 0;
    for (int column = 0; column < tally->geometry.width; column++)
        if (tally->heights[column] < tally->geometry.height &&
            tally->threats[side][next_cell(tally, column)])
            columns |= 1U << column;
    return columns;
}

/* Only the lowest threat of a column is sure to come up. It is timely if its cell falls to its
 * owner when all other columns fill first. */
static int lowest_threat_worth(const Tally *tally, int column) {
    Geometry geometry = tally->geometry;
    for (int row = tally->heights[column]; row < geometry.height; row++) {
        int cell = column * geometry.height + row, worth = 0;
        int falls_to = (geometry_cells(geometry) - geometry.height + row) % 2;
        if (tally->threats[0][cell]) worth += falls_to == 0 ? TIMELY_THREAT_WORTH : THREAT_WORTH;
        if (tally->threats[1][cell]) worth -= falls_to == 1 ? TIMELY_THREAT_WORTH : THREAT_WORTH;
        if (worth) return worth;
    }
    return 0;
}

int tally_evaluate(const Tally *tally) {
    int worth = tally->open_lines;
    for (int column = 0; column < tally->geometry.width; column++)
        worth += lowest_threat_worth(tally, column);
    if (worth > MAX_ESTIMATE) worth = MAX_ESTIMATE;
    if (worth < -MAX_ESTIMATE) worth = -MAX_ESTIMATE;
    return tally->ply % 2 ? -worth : worth;
}
