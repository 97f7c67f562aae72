/* The phrases that all reasons are made of. */
#ifndef EXPLAIN_WORDING_H
#define EXPLAIN_WORDING_H

#include "request/teaching.h"

/* The move that is being explained. */
typedef struct {
    Explanation *explanation;
    Move move;
    Player mover, opponent;
    Board before, after;
} Subject;

static inline Cells only(Cell cell) { return (Cells){{cell}, 1}; }

Reason *reason_add(const Subject *subject, const char *kind, Cells cells);

const char *name_of(const Subject *subject, Player player);
const char *label_of(const Subject *subject, int column);

/* The others each add to the reason's text. */
void say(Reason *reason, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* "a1", "a1 and b2" or "a1, b2 and c3", with `joint` for the "and". */
void say_cells(Reason *reason, const Cells *cells, const char *joint);

/* "the diagonal b1-e4". The reason then has that line. */
void say_line(Reason *reason, CellLine line);

/* The player's threats on this board, as "e4 (the diagonal b1-e4) and …". */
void say_threats(Reason *reason, const Board *board, Player player, const Cells *threats,
                 const char *joint);

/* " Row 4 is even, which suits O", with no full stop. Returns whom. */
Player say_row(Reason *reason, const Subject *subject, int row);

/* The same in brackets, where it is not the point, and `though` says why. */
void say_row_aside(Reason *reason, const Subject *subject, int row, const char *though);

/* "c3 (the diagonal b2-e5)". */
void say_cell_of_line(Reason *reason, Cell cell, CellLine line);

#endif
