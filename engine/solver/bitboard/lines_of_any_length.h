/* The operations of lines.h where the length of a line is a variable. */
#ifndef SOLVER_BITBOARD_LINES_OF_ANY_LENGTH_H
#define SOLVER_BITBOARD_LINES_OF_ANY_LENGTH_H

static Lanes LINES_INSIDE(Lanes cells, int step) {
    for (int length = 1; length < CONNECT; length++) cells &= SHR(cells, step);
    return cells;
}

static Lanes LINES_TOUCHING(Lanes cells, int step) {
    for (int length = 1; length < CONNECT; length++) cells |= SHR(cells, step);
    return cells;
}

static Lanes LINES_WITH_TWO(Lanes cells, int step) {
    Lanes with_one = cells, with_two = {0};
    for (int length = 1; length < CONNECT; length++) {
        cells = SHR(cells, step);
        with_two |= with_one & cells;
        with_one |= cells;
    }
    return with_two;
}

static Lanes CELLS_OF(Lanes lines, int step) {
    for (int length = 1; length < CONNECT; length++) lines |= SHL(lines, step);
    return lines;
}

/* A cell completes a line if the runs of discs on its two sides are long enough together. */
static Lanes threats_along(Lanes discs, int step) {
    Lanes behind[MAX_CONNECT] = {~(Lanes){0}}, ahead = behind[0], cells = {0};
    for (int run = 1; run < CONNECT; run++) behind[run] = SHL(behind[run - 1] & discs, step);
    for (int run = 0; run < CONNECT; run++, ahead = SHR(ahead & discs, step))
        cells |= ahead & behind[CONNECT - 1 - run];
    return cells;
}

static Lanes threats_of(Lanes discs) {
    Lanes cells = threats_along(discs, UP);
    EACH_SIDEWAYS () cells |= threats_along(discs, step);
    return cells & BOARD;
}

#endif
