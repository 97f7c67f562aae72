/* The games that a page lists: the first forfeits, and the latest of the others. */
#ifndef MATCH_GALLERY_H
#define MATCH_GALLERY_H

#include <stdio.h>

#include "match/record.h"
#include "notation/fen.h"

enum { LISTED_FORFEITS = 200, LISTED_OTHERS = 800 };

typedef struct {
    int number, entrants[2];
    Result result;
    Termination termination;
    int opening_length, deciding_turn; /* the latter counts a swap, and is -1 without one */
    char start[FEN_SIZE];              /* empty for the empty board */
    char moves[MAX_CELLS + 1];         /* a letter each, and "s" for a swap */
    char mistake[MISTAKE_SIZE], cause[128];
} Exhibit;

/* All zero is empty. */
typedef struct {
    int forfeit_count, other_count; /* the latter counts on past those that are kept */
    Exhibit forfeits[LISTED_FORFEITS], others[LISTED_OTHERS];
} Gallery;

void gallery_add(Gallery *gallery, const GameRecord *record);

int gallery_count(const Gallery *gallery);

/* An item of a list in HTML for each game, in the order of their numbers. */
void gallery_print(FILE *out, const Gallery *gallery, const Plan *plan);

#endif
