/* Who plays, and with which discs: what a saved game keeps besides its board and moves. */
#ifndef PLAY_SETUP_H
#define PLAY_SETUP_H

#include "play/view.h"

enum { MAX_LEVEL = 10 };

/* A field that is zero has not been chosen. */
typedef struct {
    bool two_players;
    Disc person; /* against the computer */
    View view;
    int level;
} Setup;

/* Takes from `other` what has not been chosen. */
static inline void setup_fill(Setup *setup, Setup other) {
    if (!setup->two_players && !setup->person) {
        setup->two_players = other.two_players;
        setup->person = other.person;
    }
    if (!setup->view.first) setup->view.first = other.view.first;
    if (!setup->view.style) setup->view.style = other.view.style;
    if (!setup->level) setup->level = other.level;
}

/* The person's disc has no default: the game asks. */
static inline void setup_fill_defaults(Setup *setup) {
    View view = {.style = STYLE_CLASSIC, .first = DISC_BLACK};
    if (setup->two_players) view = (View){.style = STYLE_GRID, .first = DISC_RED};
    setup_fill(setup, (Setup){.view = view, .level = MAX_LEVEL});
}

#endif
