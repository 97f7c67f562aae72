#include "cli/answer.h"

#include <stdio.h>

#include "base/quote.h"

void answer_print_header(Layout layout) {
    if (layout.format != FORMAT_CSV) return;
    fputs("position", stdout);
    for (int i = 0; i < layout.columns; i++) printf(",%d", layout.first_column + i);
    puts(",score");
}

static void print_score(const char *before, Bounds score, const char *unknown) {
    if (score.lower == score.upper)
        printf("%s%d", before, score.lower);
    else
        printf("%s%s", before, unknown);
}

static void print_pons(const Answer *answer, int columns) {
    fputs(answer->position, stdout);
    if (columns == 0) print_score(" ", answer->score, "unknown");
    for (int i = 0; i < columns; i++) print_score(" ", answer->column_scores[i], "unknown");
}

static void print_text(const Answer *answer, int columns) {
    if (answer->error)
        printf("%s error", answer->position);
    else
        print_pons(answer, answer->finished ? 0 : columns);
}

static void print_csv(const Answer *answer, int columns) {
    quote_csv(stdout, answer->position);
    if (answer->error) {
        for (int i = 0; i <= columns; i++) fputs(",error", stdout);
        return;
    }
    for (int i = 0; i < columns; i++) print_score(",", answer->column_scores[i], "unknown");
    print_score(",", answer->score, "unknown");
}

static void print_json(const Answer *answer, int columns) {
    fputs("{\"position\": ", stdout);
    quote_json(stdout, answer->position);
    if (answer->error) {
        fputs(", \"error\": ", stdout);
        quote_json(stdout, answer->error);
    } else {
        Bounds score = answer->score;
        print_score(", \"score\": ", score, "\"unknown\"");
        if (score.lower < score.upper)
            printf(", \"lower\": %d, \"upper\": %d", score.lower, score.upper);
        for (int i = 0; i < columns; i++)
            print_score(i == 0 ? ", \"scores\": [" : ", ", answer->column_scores[i], "\"unknown\"");
        if (columns > 0) putchar(']');
    }
    putchar('}');
}

void answer_print(const Answer *answer, Layout layout) {
    static void (*const PRINTERS[])(const Answer *, int) = {[FORMAT_TEXT] = print_text,
                                                            [FORMAT_CSV] = print_csv,
                                                            [FORMAT_JSONL] = print_json,
                                                            [FORMAT_PONS] = print_pons};
    PRINTERS[layout.format](answer, layout.columns);
    putchar('\n');
}
