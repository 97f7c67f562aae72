/* The command line. */
#ifndef PLAY_OPTIONS_H
#define PLAY_OPTIONS_H

#include "notation/pasted.h"
#include "play/setup.h"

enum { MAX_ENGINE_ARGUMENTS = 64, MAX_SEED = INT32_MAX };

typedef struct {
    bool help, version, review;
    Setup setup; /* only what was given, since a saved game may say the rest */
    PasteDialect paste;
    const char *moves, *load; /* or NULL */
    bool has_seed;
    long long seed;
    long long movetime;                           /* milliseconds */
    const char *engine[MAX_ENGINE_ARGUMENTS + 2]; /* the program, its arguments, NULL */
} Options;

/* The options point into `argv`. */
bool options_parse(Options *options, char **argv, Error *error);

void options_print_help(void);

#endif
