/* The command line. */
#ifndef PLAY_OPTIONS_H
#define PLAY_OPTIONS_H

#include "play/view.h"
#include "rules/error.h"

enum { MAX_ENGINE_ARGUMENTS = 64 };

typedef struct {
    bool help, version;
    bool two_players;
    Disc person; /* against the computer; DISC_NONE if the game is to ask */
    View view;
    Geometry geometry;
    const char *moves;
    long long movetime;                           /* milliseconds */
    const char *engine[MAX_ENGINE_ARGUMENTS + 2]; /* the program, its arguments, NULL */
} Options;

/* Fills in the defaults too. The options point into `argv`. */
bool options_parse(Options *options, char **argv, Error *error);

void options_print_help(void);

#endif
