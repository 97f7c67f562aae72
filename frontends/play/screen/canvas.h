/* A picture of the whole screen, made in memory and shown in one piece. What falls outside it is
 * left out. Text is in the locale's encoding. */
#ifndef PLAY_SCREEN_CANVAS_H
#define PLAY_SCREEN_CANVAS_H

#include <wchar.h>

#include "play/screen/terminal.h"

enum { MAX_CANVAS_ROWS = 64, MAX_CANVAS_COLUMNS = 132 };

typedef enum {
    PAINT_PLAIN = 0,
    PAINT_BOLD = 1,
    PAINT_DIM = 2,
    PAINT_UNDERLINED = 4,
    PAINT_REVERSED = 8,
    PAINT_RED = 16,
    PAINT_YELLOW = 32,
} Paint;

typedef struct {
    int row, column;
} Point;

typedef struct {
    Point corner;
    Size size;
} Area;

typedef struct {
    wchar_t character; /* 0 in the second half of a wide one */
    unsigned paint;
} Glyph;

typedef struct {
    Size size;
    Glyph cells[MAX_CANVAS_ROWS][MAX_CANVAS_COLUMNS];
} Canvas;

/* Makes it blank, and as large as the terminal is now. */
void canvas_clear(Canvas *canvas);

/* Makes this row blank, and all below it. */
void canvas_erase_from(Canvas *canvas, int row);

/* Returns the point after the text. */
Point canvas_write(Canvas *canvas, Point at, unsigned paint, const char *text);

/* Breaks lines between words, and leaves out the first `skip`. Returns how many there are in all.
 */
int canvas_write_wrapped(Canvas *canvas, Area area, int skip, const char *text);

/* A cursor outside the canvas is hidden. */
void canvas_show(const Canvas *canvas, Point cursor);

#endif
