#include "explain/wording.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "explain/lines.h"
#include "notation/notation.h"

Reason *reason_add(const Subject *subject, const char *kind, Cells cells) {
    Explanation *explanation = subject->explanation;
    assert(explanation->count < MAX_REASONS);
    Reason *reason = &explanation->reasons[explanation->count++];
    *reason = (Reason){.kind = kind, .better = NO_MOVE, .cells = cells};
    return reason;
}

const char *name_of(const Subject *subject, Player player) {
    return subject->explanation->names[player == PLAYER_SECOND];
}

const char *label_of(const Subject *subject, int column) {
    static const char LETTERS[MAX_SIDE][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                              "I", "J", "K", "L", "M", "N", "O", "P"};
    return subject->explanation->numbers_columns ? column_name(column, NOTATION_DIGITS)
                                                 : LETTERS[column];
}

void say(Reason *reason, const char *format, ...) {
    size_t length = strlen(reason->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason->text + length, sizeof reason->text - length, format, arguments);
    va_end(arguments);
}

static void say_joint(Reason *reason, int index, int count, const char *joint) {
    if (index > 0) say(reason, "%s", index < count - 1 ? ", " : joint);
}

void say_cells(Reason *reason, const Cells *cells, const char *joint) {
    for (int i = 0; i < cells->count; i++) {
        say_joint(reason, i, cells->count, joint);
        say(reason, CELL_FORMAT, CELL_NAME(cells->at[i]));
    }
}

void say_line(Reason *reason, CellLine line) {
    const char *direction = line.from.column == line.to.column ? "vertical line"
                            : line.from.row == line.to.row     ? "horizontal line"
                                                               : "diagonal";
    say(reason, "the %s " LINE_FORMAT, direction, LINE_NAME(line));
    for (int i = 0; i < reason->line_count; i++)
        if (memcmp(&reason->lines[i], &line, sizeof line) == 0) return;
    if (reason->line_count < MAX_REASON_LINES) reason->lines[reason->line_count++] = line;
}

void say_cell_of_line(Reason *reason, Cell cell, CellLine line) {
    say(reason, CELL_FORMAT " (", CELL_NAME(cell));
    say_line(reason, line);
    say(reason, ")");
}

void say_threats(Reason *reason, const Board *board, Player player, const Cells *threats,
                 const char *joint) {
    for (int i = 0; i < threats->count; i++) {
        say_joint(reason, i, threats->count, joint);
        say_cell_of_line(reason, threats->at[i], line_completed_by(board, player, threats->at[i]));
    }
}

static Player say_parity(Reason *reason, const Subject *subject, int row) {
    Player suited = row_suits(subject->before.geometry, row);
    say(reason, "Row %d is %s, which suits %s", row + 1, row % 2 ? "even" : "odd",
        name_of(subject, suited));
    return suited;
}

Player say_row(Reason *reason, const Subject *subject, int row) {
    say(reason, " ");
    return say_parity(reason, subject, row);
}

void say_row_aside(Reason *reason, const Subject *subject, int row, const char *though) {
    say(reason, " (");
    say_parity(reason, subject, row);
    say(reason, ", but %s.)", though);
}
