/* Checks a certificate: a strategy, written out against every defence. README.md has the format. */
#ifndef CHECKER_CHECKER_H
#define CHECKER_CHECKER_H

#include <stdio.h>

#include "base/error.h"
#include "game/game.h"

#define CERTIFICATE_TITLE "fourfold certificate 1"

enum { MAX_SLOTS = 1 << 30 };

/* What a certificate calls each Result. */
extern const char *const RESULT_WORDS[];

/* What was shown. It is proven only if there are no gaps. */
typedef struct {
    Game game;
    Result result; /* of perfect play from the end of the game */
    uint64_t positions, pairings;
    uint64_t gaps; /* branches that the certificate says it leaves out */
} Finding;

/* Reads up to the first fault, which the error names with its line and its position. */
bool checker_run(FILE *in, Finding *finding, Error *error);

#endif
