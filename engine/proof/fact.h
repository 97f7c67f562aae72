/* The lines of a proof's files, as README.md describes them. Each ends in a checksum that covers
 * the heading too, so a line counts only if it is whole and belongs to this proof. */
#ifndef PROOF_FACT_H
#define PROOF_FACT_H

#include "proof/place.h"

enum { FACT_SIZE = 384 };

typedef enum {
    FACT_JOB,   /* a question that is to be asked */
    FACT_YES,   /* the side to move reaches the goal */
    FACT_NO,    /* it does not */
    FACT_BIG,   /* the job gave up */
    FACT_SPLIT, /* the plan goes through the position's children */
    FACT_GUESS, /* the last move is the engine's choice */
    FACT_KINDS
} FactKind;

typedef struct {
    FactKind kind;
    char steps[STEPS_SIZE];
    long long value; /* the Goal; of a guess, the centipawns for the side that chose */
    long long nodes, milliseconds;
} Fact;

Fact fact_at(const Place *place, FactKind kind, long long value);

/* The lines that these write end with a line feed. Those that they read have none. */
void heading_format(const Route *root, char line[FACT_SIZE]);
void fact_format(const Route *root, const Fact *fact, char line[FACT_SIZE]);

typedef enum { HEADING_NONE, HEADING_READ, HEADING_OF_OTHER_VERSION } HeadingStatus;
HeadingStatus heading_parse(Route *root, const char *line);

/* The fact's steps must go on from those of the root. */
bool fact_parse(const Route *root, const char *line, Fact *fact);

#endif
