/* The lines of a proof's files, as README.md describes them. Each ends in a checksum that covers
 * the heading too, so a line counts only if it is whole and belongs to this proof. */
#ifndef JOBS_PROOF_RECORD_H
#define JOBS_PROOF_RECORD_H

#include "checker/subject.h"
#include "jobs/proof/tree.h"

enum { RECORD_SIZE = 256 };

typedef enum {
    RECORD_JOB,   /* a question that is to be asked */
    RECORD_YES,   /* the side to move reaches the goal */
    RECORD_NO,    /* it does not */
    RECORD_BIG,   /* the job gave up */
    RECORD_SPLIT, /* the plan goes through the position's children */
    RECORD_GUESS, /* the last move is the engine's choice */
    RECORD_KINDS
} RecordKind;

typedef struct {
    RecordKind kind;
    char moves[MOVES_WORD_SIZE];
    long long
        value; /* the Goal; of a guess, the estimate in centipawns for the side that made it */
    long long nodes, milliseconds;
} Record;

/* The lines that these write end with a line feed. Those that they read have none. */
void heading_format(const Game *root, char line[RECORD_SIZE]);
void record_format(const Game *root, const Record *record, char line[RECORD_SIZE]);

typedef enum { HEADING_NONE, HEADING_READ, HEADING_OF_OTHER_VERSION } HeadingStatus;
HeadingStatus heading_parse(Game *root, const char *line);

/* `game` gets the record's moves, which go on from those of the root. */
bool record_parse(const Game *root, const char *line, Record *record, Game *game);

#endif
