/* A game in progress and those who sit at it. */
#ifndef PLAY_TABLE_H
#define PLAY_TABLE_H

#include <stdio.h>

#include "base/program.h"
#include "play/computer.h"
#include "play/console.h"

typedef struct {
    Options options;
    Setup setup;
    Game game;
    int furthest;   /* the game's length before any undo; it still holds those moves */
    long long seed; /* of this game */
    Console console;
    Computer opponent, adviser;
} Table;

static inline Disc table_disc_to_move(const Table *table) {
    return view_disc(&table->setup.view, board_side_to_move(&table->game.board));
}

/* The options must be in place. */
void table_init(Table *table);

/* Puts this game in the place of the last. What `setup` leaves open stays, or gets its default. */
void table_set_game(Table *table, const Game *game, Setup setup);

/* The same players on an empty board. */
void table_rematch(Table *table);

void table_make_move(Table *table, int column);

/* These go to the person's last or next turn, and return false if there is nowhere to go. */
bool table_undo(Table *table);
bool table_redo(Table *table);

/* Plays until the person leaves or something fails. No engine is left running. */
Step table_play(Table *table, Error *error);

/* A line with the arguments that set this game up again. */
void table_format_how_to_resume(const Table *table, char text[LAST_WORDS_SIZE]);

#endif
