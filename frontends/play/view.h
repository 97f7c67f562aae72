/* What players and columns are called. The rules know a first and a second player; people see black
 * and red discs. */
#ifndef PLAY_VIEW_H
#define PLAY_VIEW_H

#include "game/game.h"

typedef enum { DISC_NONE, DISC_BLACK, DISC_RED } Disc;
typedef enum { STYLE_NONE, STYLE_CLASSIC, STYLE_GRID } BoardStyle;

typedef struct {
    BoardStyle style;
    Disc first;     /* the disc of the player who started the game */
    bool is_screen; /* whose discs have colours for names, and whose columns have letters */
} View;

static inline Disc disc_opposite(Disc disc) { return disc == DISC_BLACK ? DISC_RED : DISC_BLACK; }

const char *style_name(BoardStyle style);

/* Anything but a style's name is STYLE_NONE. */
BoardStyle style_parse(const char *text);

/* "O" or "X"; NULL for DISC_NONE. */
const char *disc_symbol(Disc disc);

/* "black" or "red". */
const char *disc_colour(Disc disc);

/* Reads a colour, its initial or a symbol, in either case. Anything else is DISC_NONE. */
Disc disc_parse(const char *text);

Disc view_disc(const View *view, Player player);

/* "O" and "Player O"; on the full screen, both are "Black". */
const char *view_name(const View *view, Disc disc);
const char *view_player(const View *view, Disc disc);

/* The column's name as it stands on the board. */
const char *view_column(const View *view, Move move);

#endif
