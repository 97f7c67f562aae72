/* The command line. */
#ifndef PLAY_OPTIONS_H
#define PLAY_OPTIONS_H

#include "import/dialect.h"
#include "play/setup.h"

enum { MAX_ENGINE_ARGUMENTS = 64, NO_SEED = -1, MAX_SEED = INT32_MAX };

typedef struct {
    bool is_answered; /* --help or --version has been printed */
    bool review, is_plain;
    Setup setup; /* only what was given, since a saved game may say the rest */
    TextDialect paste;
    const char *moves, *load; /* or NULL */
    long long game;           /* which one of the file, from 1; or 0 */
    int swap_after;           /* or -1 */
    long long seed;
    long long movetime;                           /* milliseconds */
    const char *engine[MAX_ENGINE_ARGUMENTS + 2]; /* the program, its arguments, NULL */
} Options;

/* The options point into `argv`. */
bool options_parse(Options *options, char **argv, Error *error);

/* For --moves and for files. */
TextDialect options_dialect(const Options *options);

#endif
