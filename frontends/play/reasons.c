#include "play/reasons.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "play/console.h"

static bool is(const char *word, const char *expected) { return strcmp(word, expected) == 0; }

static void mark(Reasons *reasons, const char *cell, Geometry geometry) {
    int column = *cell - 'a';
    long long row;
    if (column >= 0 && column < geometry.width &&
        text_to_integer(cell + 1, "", 1, geometry.height, &row, &(Error){0}))
        reasons->has_marks = reasons->marks[column][row - 1] = true;
}

/* The engine writes "column D", where the board may say 4. */
static void copy_sentence(char *to, size_t size, const char *from, const View *view) {
    static const char WORD[] = "olumn ";
    const size_t length = strlen(WORD);
    char *end = to + size - sizeof "16";
    for (const char *at = from; *at && to < end; at++) {
        bool is_column = at >= from + length && strncmp(at - length, WORD, length) == 0 &&
                         *at >= 'A' && *at < 'A' + MAX_SIDE && !isalnum((unsigned char)at[1]);
        if (is_column)
            to = stpcpy(to, view_column(view, (Move)(*at - 'A')));
        else
            *to++ = *at;
    }
    *to = '\0';
}

void reasons_add(Reasons *reasons, char *line, Geometry geometry, const View *view) {
    const char *kind = text_take_word(&line);
    reasons->blocks |= is(kind, "blocks");
    reasons->misses_block |= is(kind, "misses-block");
    reasons->misses_win |= is(kind, "misses-win");
    if (reasons->count == MOST_REASONS_SHOWN) return;
    for (const char *word; *(word = text_take_word(&line)) && !is(word, "text");)
        mark(reasons, word, geometry); /* nothing but a cell has a letter and then a number */
    copy_sentence(reasons->sentences[reasons->count++], sizeof *reasons->sentences, line, view);
}

void reasons_show(const Reasons *reasons, Scene scene) {
    for (int i = 0; i < reasons->count; i++) say_paragraph(reasons->sentences[i]);
    scene.has_marks = reasons->has_marks;
    memcpy(scene.marks, reasons->marks, sizeof scene.marks);
    console_show_advice(&scene);
}
