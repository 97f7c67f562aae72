/* How a game looks. The rules know a first and a second player; people see black and red discs. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "game/game.h"

typedef enum { DISC_NONE, DISC_BLACK, DISC_RED } Disc;
typedef enum { STYLE_NONE, STYLE_CLASSIC, STYLE_GRID } Style;

typedef struct {
    Style style;
    Disc first; /* the disc of the player who started the game */
} View;

/* Up to three characters to stand under a column. */
typedef char Note[4];

const char *style_name(Style style);

/* Anything but a style's name is STYLE_NONE. */
Style style_parse(const char *text);

/* "O" or "X"; NULL for DISC_NONE. */
const char *disc_symbol(Disc disc);

/* "black" or "red". */
const char *disc_colour(Disc disc);

/* Reads a colour, its initial or a symbol, in either case. Anything else is DISC_NONE. */
Disc disc_parse(const char *text);

Disc view_disc(const View *view, Player player);

/* The column's name as it stands on the board. */
const char *view_column(const View *view, int column);

/* Prints "A to G or 1 to 7", and returns its width. */
int view_print_column_range(Geometry geometry);

/* `notes` has one for each column, or is NULL. */
void view_print_board(const View *view, const Game *game, Note *notes);

/* The game must be over. */
void view_print_result(const View *view, const Board *board);

#endif
