/* A row with no header to say what its words are: a position, and perhaps its scores as `solve`
 * prints them. As a score can look like a move, what could be either is refused. */
#ifndef NOTATION_LOOSE_ROW_H
#define NOTATION_LOOSE_ROW_H

#include "notation/dialect.h"

/* What the file's other rows have shown. All zero is nothing. */
typedef struct {
    bool has_scores; /* a header such as "moves score" says that every row ends in one */
    bool last_had_score;
    /* Rows that are all columns' numbers, with one kind of gap, show by a sign that they end in
     * scores: one each, or several. */
    char gap;
    bool has_other_forms, has_score, has_several_scores;
} Evidence;

/* Learns from a row, which may be one that is still to come. */
void loose_row_survey(Evidence *evidence, const char *row, Geometry geometry);

/* Copies the position to `text`, which has room for the row, without its scores or # comment. */
bool loose_row_take_position(Evidence *evidence, const char *row, const TextDialect *dialect,
                             char *text, Error *error);

/* For a position that has been read as moves: whether all its words are in one style. */
bool loose_row_check_style(const char *row, const char *text, Geometry geometry, Error *error);

#endif
