#include "cli/answer.h"

#include <stdio.h>

#include "base/quote.h"

void answer_print_header(Layout layout) {
    if (layout.format != FORMAT_CSV) return;
    fputs("position", stdout);
    for (int i = 0; i < layout.columns; i++) printf(",%d", layout.first_column + i);
    puts(",score");
}

static void print_text(const Answer *answer, int columns) {
    fputs(answer->position, stdout);
    if (answer->error)
        fputs(" error", stdout);
    else if (columns == 0 || answer->finished)
        printf(" %d", answer->score);
    else
        for (int i = 0; i < columns; i++) printf(" %d", answer->column_scores[i]);
}

static void print_csv(const Answer *answer, int columns) {
    quote_csv(stdout, answer->position);
    if (answer->error) {
        for (int i = 0; i <= columns; i++) fputs(",error", stdout);
        return;
    }
    for (int i = 0; i < columns; i++) printf(",%d", answer->column_scores[i]);
    printf(",%d", answer->score);
}

static void print_json(const Answer *answer, int columns) {
    fputs("{\"position\": ", stdout);
    quote_json(stdout, answer->position);
    if (answer->error) {
        fputs(", \"error\": ", stdout);
        quote_json(stdout, answer->error);
    } else {
        printf(", \"score\": %d", answer->score);
        for (int i = 0; i < columns; i++)
            printf("%s%d", i == 0 ? ", \"scores\": [" : ", ", answer->column_scores[i]);
        if (columns > 0) putchar(']');
    }
    putchar('}');
}

void answer_print(const Answer *answer, Layout layout) {
    static void (*const PRINTERS[])(const Answer *, int) = {
        [FORMAT_TEXT] = print_text, [FORMAT_CSV] = print_csv, [FORMAT_JSONL] = print_json};
    PRINTERS[layout.format](answer, layout.columns);
    putchar('\n');
}
