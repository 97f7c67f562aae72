/* The board on the full screen, as large as there is room for. */
#ifndef PLAY_SCREEN_BOARD_ART_H
#define PLAY_SCREEN_BOARD_ART_H

#include "play/scene.h"
#include "play/screen/canvas.h"

/* What is not yet part of the position. */
typedef struct {
    Move aim;    /* the column over which a disc is held, or NO_MOVE */
    int descent; /* how many rows above its place the last disc still is */
} Motion;

/* The size of a cell, the largest with which the board fits `room`; if none does, the smallest. */
Size board_art_choose_cell(Geometry geometry, Size room);

Size board_art_size(Geometry geometry, Size cell);

/* In the canvas's top left corner. */
void board_art_draw(Canvas *canvas, const Scene *scene, Size cell, Motion motion);

/* A disc of one character. Returns the point after it. */
Point board_art_draw_disc(Canvas *canvas, Point at, Disc disc, unsigned paint);

#endif
