/* How a game looks. The rules know a first and a second player; people see black and red discs. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "rules/board.h"

typedef enum { DISC_NONE, DISC_BLACK, DISC_RED } Disc;
typedef enum { STYLE_NONE, STYLE_CLASSIC, STYLE_GRID } Style;

typedef struct {
    Style style;
    Disc first; /* the disc of the player who started the game */
} View;

/* "O" or "X". */
const char *disc_symbol(Disc disc);

/* "black" or "red". */
const char *disc_colour(Disc disc);

/* Reads a colour, its initial or a symbol, in either case. Anything else is DISC_NONE. */
Disc disc_parse(const char *text);

Disc view_disc(const View *view, Player player);

/* The column's name as it stands on the board. */
const char *view_column(const View *view, int column);

void view_print_board(const View *view, const Board *board);

/* The game must be over. */
void view_print_result(const View *view, const Board *board);

#endif
