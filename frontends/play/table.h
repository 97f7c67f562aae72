/* A game in progress and those who sit at it. */
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include <stdio.h>

#include "play/computer.h"
#include "play/console.h"

typedef struct {
    Options options; /* the person's disc is filled in once chosen */
    Game game;
    Console console;
    Computer computer;
} Table;

static inline Disc table_disc_to_move(const Table *table) {
    return view_disc(&table->options.view, board_side_to_move(&table->game.board));
}

/* Plays until the game is over, the person leaves or something fails. No engine is left running. */
Step table_play(Table *table, Error *error);

/* Prints the arguments that set this game up again. */
void table_print_how_to_resume(const Table *table, FILE *stream);

#endif
