#include "play/reasons.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "play/screen/console.h"

static bool is(const char *word, const char *expected) { return strcmp(word, expected) == 0; }

static void mark(ShownReason *reason, const char *cell, Geometry geometry) {
    int column = *cell - 'a';
    long long row;
    if (column >= 0 && column < geometry.width &&
        text_to_integer(cell + 1, "", 1, geometry.height, &row, &(Error){0}))
        reason->marks[column] |= 1U << (row - 1);
}

void reasons_add(Reasons *reasons, char *line, Geometry geometry) {
    reasons->leaves_threat |= is(text_take_word(&line), "misses-block");
    if ((reasons->has_skipped = reasons->count == MOST_REASONS_SHOWN)) return;
    ShownReason *reason = &reasons->at[reasons->count++];
    for (const char *word; *(word = text_take_word(&line)) && !is(word, "text");) {
        reason->names_better_move |= is(word, "better");
        mark(reason, word, geometry); /* nothing but a cell has a letter and then a number */
    }
    text_copy_printable(reason->text, sizeof reason->text, line);
}

static int step_towards(int from, int to) { return (to > from) - (to < from); }

void reasons_add_lines(Reasons *reasons, char *line) {
    if (!reasons->count || reasons->has_skipped) return;
    for (char *word; *(word = text_take_word(&line));) {
        char *dash;
        int column = *word - 'a', row = (int)strtol(word + 1, &dash, 10) - 1;
        if (*dash != '-' || !dash[1]) continue;
        int last_column = dash[1] - 'a', last_row = (int)strtol(dash + 2, NULL, 10) - 1;
        while (column >= 0 && column < MAX_SIDE && row >= 0 && row < MAX_SIDE) {
            reasons->at[reasons->count - 1].lines[column] |= 1U << row;
            if (column == last_column && row == last_row) break;
            column += step_towards(column, last_column);
            row += step_towards(row, last_row);
        }
    }
}

void reasons_drop_spoilers(Reasons *reasons) {
    int kept = 0;
    for (int i = 0; i < reasons->count; i++)
        if (!reasons->at[i].names_better_move) reasons->at[kept++] = reasons->at[i];
    reasons->count = kept;
}

bool reasons_show(const Reasons *reasons, Scene scene) {
    for (const ShownReason *reason = reasons->at; reason < reasons->at + reasons->count; reason++) {
        say_paragraph(reason->text);
        for (int column = 0; column < MAX_SIDE; column++)
            for (int row = 0; row < MAX_SIDE; row++)
                if (reason->marks[column] >> row & 1 ||
                    (reason->lines[column] >> row & 1 && scene.game.board.cells[column][row]))
                    scene.has_marks = scene.marks[column][row] = true;
    }
    console_show_advice(&scene);
    return scene.has_marks;
}
