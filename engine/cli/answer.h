/* What `solve` prints for one line of input, in each format. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "game/board.h"

enum { UNPLAYABLE = -1000 };

typedef enum { FORMAT_TEXT, FORMAT_CSV, FORMAT_JSONL, FORMAT_PONS } Format;

typedef struct {
    Format format;
    int columns;      /* how many scores per column each answer has: the width, or 0 */
    int first_column; /* what the header calls it: 1 or 0 */
} Layout;

/* What is proven of a score. The two meet unless the nodes ran out. */
typedef struct {
    int lower, upper;
} Bounds;

typedef struct {
    const char *position;
    const char *error; /* NULL for a good line */
    bool finished;
    Bounds score, column_scores[MAX_SIDE];
} Answer;

void answer_print_header(Layout layout);
void answer_print(const Answer *answer, Layout layout);

#endif
