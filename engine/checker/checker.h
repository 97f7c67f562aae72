/* Checks a certificate: a strategy, written out against every defence. README.md has the rules. */
#ifndef CHECKER_CHECKER_H
#define CHECKER_CHECKER_H

#include <stdio.h>

#include "checker/route.h"

#define CERTIFICATE_TITLE "fourfold certificate 1"

enum { MAX_SLOTS = 1 << 30 };

/* What a certificate calls each Result. */
extern const char *const RESULT_WORDS[];

/* A sample may leave branches out, and so proves nothing. */
typedef enum { CHECK_WHOLE, CHECK_SAMPLE } CheckScope;

typedef struct {
    CheckScope scope;
    Route subject;
    Result result; /* of perfect play from there */
    uint64_t positions, pairings;
    char flaw[2 * MOVES_SIZE]; /* why the certificate is refused */
} CheckReport;

/* Returns whether the certificate holds. It reads no further than the first false step. */
bool checker_run(FILE *in, CheckScope scope, CheckReport *report);

/* Prints what has held. Only a whole check ends with the result. */
void check_report_print(const CheckReport *report);

#endif
