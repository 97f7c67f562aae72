/* A row with no header to say what its words are: a position, and perhaps its scores as `solve`
 * prints them. As a score can look like a move, what could be either is refused. */
#ifndef NOTATION_LOOSE_ROW_H
#define NOTATION_LOOSE_ROW_H

#include "notation/dialect.h"

/* What the file's other rows have shown. All zero is nothing. */
typedef struct {
    bool has_scores; /* a header such as "moves score" says that every row ends in one */
    bool last_had_score;
    /* The rest comes from the survey. `solve` ends every row in a score, after one kind of gap, so
     * a single row that does not outweighs all else. */
    bool has_bare_row;
    bool gaps[2];            /* before a last number: spaces, and a delimiter */
    bool has_signed_list;    /* such as "4 4 5 3 -2" */
    bool has_several_scores; /* in one row */
    bool has_counts;         /* "4453 980", where the number is neither a score nor moves */
    long long scored;        /* rows whose form shows that they end in a score */
    long long lists;         /* rows of single numbers, whose form does not */
    long long weak_lists;    /* those that end in 0 or 1 */
    long long strays;        /* their last numbers that are no columns; 2 if too far for a slip */
} Evidence;

/* Learns from a row, which may be one that is still to come. */
void loose_row_survey(Evidence *evidence, const char *row, const TextDialect *dialect);

/* Copies the position to `text`, which has room for the row, without its scores or # comment. */
bool loose_row_take_position(Evidence *evidence, const char *row, const TextDialect *dialect,
                             char *text, Error *error);

/* For a position that has been read as moves: whether all its words are in one style. */
bool loose_row_check_style(const char *row, const char *text, const TextDialect *dialect,
                           Error *error);

#endif
