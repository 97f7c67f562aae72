/* What `solve` prints for one line of input, in each format. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "request/task.h"

enum { UNPLAYABLE = -1000 };

typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSONL, FORMAT_PONS } SolveFormat;

typedef enum { ANSWER_SCORE, ANSWER_MOVE, ANSWER_ESTIMATE } AnswerKind;

typedef struct {
    SolveFormat format;
    AnswerKind kind;
    int columns;      /* how many scores per column each answer has: the width, or 0 */
    int first_column; /* what the output calls it: 1 or 0 */
    int move_digits;  /* the most that a column's number has */
} SolveLayout;

typedef struct {
    const char *position;
    const char *error;        /* NULL for a good line */
    const char *cause, *need; /* of the error, without its place and advice; may be NULL */
    bool finished;
    int swapped_after; /* the discs before its swap, or 0 */
    ScoreBounds score, column_scores[MAX_SIDE];
    Move move;
    double estimate;
} SolveAnswer;

void answer_print_header(SolveLayout layout);
void answer_print(const SolveAnswer *answer, SolveLayout layout);

#endif
