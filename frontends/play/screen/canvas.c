#include "play/screen/canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/output.h"
#include "play/screen/wrap.h"

/* The last column stays empty: terminals differ in what follows a character there. */
void canvas_clear(Canvas *canvas) {
    Size size = terminal_size();
    canvas->size.rows = size.rows < MAX_CANVAS_ROWS ? size.rows : MAX_CANVAS_ROWS;
    canvas->size.columns =
        size.columns <= MAX_CANVAS_COLUMNS ? size.columns - 1 : MAX_CANVAS_COLUMNS;
    canvas_erase_from(canvas, 0);
}

void canvas_erase_from(Canvas *canvas, int row) {
    for (row = row < 0 ? 0 : row; row < canvas->size.rows; row++)
        for (int column = 0; column < canvas->size.columns; column++)
            canvas->cells[row][column] = (Glyph){L' ', PAINT_PLAIN};
}

static bool holds(const Canvas *canvas, int row, int column) {
    return row >= 0 && row < canvas->size.rows && column >= 0 && column < canvas->size.columns;
}

static Point write_part(Canvas *canvas, Point at, unsigned paint, const char *text, size_t length) {
    for (const char *end = text + length; text < end;) {
        wchar_t character;
        int bytes = mbtowc(&character, text, (size_t)(end - text));
        if (bytes <= 0 || wcwidth(character) < 0) character = L'?';
        int width = wcwidth(character);
        if (holds(canvas, at.row, at.column) && holds(canvas, at.row, at.column + width - 1))
            for (int i = 0; i < width; i++)
                canvas->cells[at.row][at.column + i] = (Glyph){i ? 0 : character, paint};
        at.column += width;
        text += bytes > 0 ? bytes : 1;
    }
    return at;
}

Point canvas_write(Canvas *canvas, Point at, unsigned paint, const char *text) {
    return write_part(canvas, at, paint, text, strlen(text));
}

int canvas_write_wrapped(Canvas *canvas, Area area, int skip, const char *text) {
    int count = 0;
    for (; *text; count++) {
        const char *line = text;
        int length = wrap_take_line(&text, area.size.columns), row = count - skip;
        if (row >= 0 && row < area.size.rows)
            write_part(canvas, (Point){area.corner.row + row, area.corner.column}, PAINT_PLAIN,
                       line, (size_t)length);
    }
    return count;
}

static void select_paint(unsigned paint) {
    static const char *const CODES[] = {";1", ";2", ";4", ";7", ";91", ";33"};
    fputs("\033[0", stdout);
    for (int bit = 0; paint >> bit; bit++)
        if (paint >> bit & 1) fputs(CODES[bit], stdout);
    putchar('m');
}

static void show_row(const Glyph *glyphs, int length, unsigned allowed) {
    while (length > 0 && glyphs[length - 1].character == L' ' && !glyphs[length - 1].paint)
        length--;
    unsigned paint = PAINT_PLAIN;
    for (const Glyph *glyph = glyphs; glyph < glyphs + length; glyph++) {
        if ((glyph->paint & allowed) != paint) select_paint(paint = glyph->paint & allowed);
        if (glyph->character) printf("%lc", (wint_t)glyph->character);
    }
    if (paint) select_paint(PAINT_PLAIN);
}

/* Each row overwrites the old one, since clearing the screen first would flicker. */
void canvas_show(const Canvas *canvas, Point cursor) {
    unsigned allowed = terminal_has_colour() ? ~0U : ~(unsigned)(PAINT_RED | PAINT_YELLOW);
    fputs("\033[?25l", stdout);
    for (int row = 0; row < canvas->size.rows; row++) {
        printf("\033[%d;1H", row + 1);
        show_row(canvas->cells[row], canvas->size.columns, allowed);
        fputs(row + 1 < canvas->size.rows ? "\033[K" : "\033[J", stdout);
    }
    if (holds(canvas, cursor.row, cursor.column))
        printf("\033[%d;%dH\033[?25h", cursor.row + 1, cursor.column + 1);
    output_flush();
}
