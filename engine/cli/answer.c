#include "cli/answer.h"

#include <stdio.h>
#include <string.h>

#include "base/quote.h"
#include "base/text.h"

/* One called `move` would read back as the position. */
static const char *const FIELDS[] = {"score", "best", "estimate"};

void answer_print_header(SolveLayout layout) {
    if (layout.format != FORMAT_CSV) return;
    fputs("position", stdout);
    for (int i = 0; i < layout.columns; i++) printf(",%d", layout.first_column + i);
    printf(",%s\n", FIELDS[layout.kind]);
}

static void print_score(const char *before, ScoreBounds score, const char *unknown) {
    if (score.lower == score.upper)
        printf("%s%d", before, score.lower);
    else
        printf("%s%s", before, unknown);
}

/* What was asked about the position as a whole. */
static void print_finding(const SolveAnswer *answer, SolveLayout layout) {
    if (layout.kind == ANSWER_SCORE)
        print_score("", answer->score, layout.format == FORMAT_JSONL ? "\"unknown\"" : "unknown");
    else if (layout.kind == ANSWER_ESTIMATE)
        printf("%.4f", answer->estimate);
    else if (answer->move == SWAP_MOVE)
        fputs(layout.format == FORMAT_JSONL ? "\"swap\"" : "swap", stdout);
    else
        printf("%d", layout.first_column + answer->move);
}

/* After a lone column a score would read back as a second move, were it not for its sign. */
static void print_text(const SolveAnswer *answer, SolveLayout layout) {
    int columns = answer->finished && layout.format == FORMAT_TEXT ? 0 : layout.columns;
    const ScoreBounds *scores = columns ? answer->column_scores : &answer->score;
    size_t digits = strspn(answer->position, TEXT_DIGITS);
    bool needs_sign = layout.format == FORMAT_TEXT && digits <= (size_t)layout.move_digits &&
                      !answer->position[digits] && scores->lower >= 0 &&
                      scores->lower == scores->upper && answer->move != SWAP_MOVE;
    fputs(answer->position, stdout);
    fputs(answer->error ? " error" : needs_sign ? " +" : " ", stdout);
    if (answer->error) return;
    if (!columns) print_finding(answer, layout);
    for (int i = 0; i < columns; i++) print_score(i ? " " : "", scores[i], "unknown");
}

static void print_csv(const SolveAnswer *answer, SolveLayout layout) {
    int columns = layout.columns;
    quote_csv(stdout, answer->position);
    if (answer->error) {
        for (int i = 0; i <= columns; i++) fputs(",error", stdout);
        return;
    }
    for (int i = 0; i < columns; i++) print_score(",", answer->column_scores[i], "unknown");
    putchar(',');
    print_finding(answer, layout);
}

static void print_json(const SolveAnswer *answer, SolveLayout layout) {
    int columns = layout.columns;
    fputs("{\"position\": ", stdout);
    quote_json(stdout, answer->position);
    if (answer->error) {
        fputs(", \"error\": ", stdout);
        quote_json(stdout, answer->error);
        if (answer->cause) {
            fputs(", \"cause\": ", stdout);
            quote_json(stdout, answer->cause);
            if (*answer->need) printf(", \"needs\": \"%s\"", answer->need);
        }
    } else {
        ScoreBounds score = answer->score;
        printf(", \"%s\": ", FIELDS[layout.kind]);
        print_finding(answer, layout);
        if (score.lower < score.upper)
            printf(", \"lower\": %d, \"upper\": %d", score.lower, score.upper);
        for (int i = 0; i < columns; i++)
            print_score(i == 0 ? ", \"scores\": [" : ", ", answer->column_scores[i], "\"unknown\"");
        if (columns > 0) putchar(']');
        if (answer->swapped_after) printf(", \"swapped_after\": %d", answer->swapped_after);
    }
    putchar('}');
}

void answer_print(const SolveAnswer *answer, SolveLayout layout) {
    if (layout.format == FORMAT_CSV)
        print_csv(answer, layout);
    else if (layout.format == FORMAT_JSONL)
        print_json(answer, layout);
    else
        print_text(answer, layout);
    putchar('\n');
}
