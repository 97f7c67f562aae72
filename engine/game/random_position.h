/* Seeded positions for tuning, training and openings. */
#ifndef GAME_RANDOM_POSITION_H
#define GAME_RANDOM_POSITION_H

#include "base/random.h"
#include "game/board.h"

/* Plays `plies` random moves, of which none wins or lets the opponent win at once. The board must
 * have room for such a game. */
void random_position(Random *random, Geometry geometry, int plies, Board *board);

#endif
