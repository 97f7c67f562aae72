#include "play/screen/board_art.h"

#include <langinfo.h>
#include <stdio.h>
#include <string.h>

enum { LARGE_ROWS = 3, LEFT_WALL = 3, NOTE_ROOM = sizeof(Note) };

/* Only the first is large enough to draw a round disc in; in the others it is one character. */
static const Size CELLS[] = {{LARGE_ROWS, 6}, {2, 4}, {2, 3}, {1, 4}, {1, 3}, {1, 2}};
enum { CELL_COUNT = sizeof CELLS / sizeof *CELLS };

/* Discs are by Disc, so DISC_NONE is a hole. Red is solid and black hollow, to differ without
 * colour. */
typedef struct {
    const char *small[3], *large[3][LARGE_ROWS];
    const char *last, *star, *wall, *floor, *left_foot, *right_foot;
} Shapes;

static const Shapes UNICODE = {
    {"·", "○", "●"},
    {{"", "  ·", ""}, {"▄▀▀▀▄", "█   █", " ▀▀▀"}, {"▄███▄", "█████", " ▀▀▀"}},
    "•",
    "★",
    "│",
    "─",
    "╰",
    "╯"};

static const Shapes ASCII = {
    {".", "O", "X"},
    {{"", "  .", ""}, {" .-.", "( O )", " `-'"}, {" ###", "##X##", " ###"}},
    "+",
    "*",
    "|",
    "-",
    "+",
    "+"};

static const Shapes *shapes(void) {
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? &UNICODE : &ASCII;
}

static unsigned paint_of(Disc disc) {
    return disc == DISC_RED ? PAINT_RED : disc ? PAINT_PLAIN : PAINT_DIM;
}

Point board_art_draw_disc(Canvas *canvas, Point at, Disc disc, unsigned paint) {
    return canvas_write(canvas, at, paint_of(disc) | paint, shapes()->small[disc]);
}

/* Notes take turns on two rows where they are wider than a column. */
static int note_rows(Size cell) { return cell.columns < NOTE_ROOM ? 2 : 1; }

/* Above the cells is the disc in hand; below them are the floor, the letters and the notes. */
Size board_art_size(Geometry geometry, Size cell) {
    return (Size){geometry.height * cell.rows + 3 + note_rows(cell),
                  LEFT_WALL + geometry.width * cell.columns + 3};
}

Size board_art_choose_cell(Geometry geometry, Size room) {
    const Size *cell = CELLS;
    for (; cell < CELLS + CELL_COUNT - 1; cell++) {
        Size size = board_art_size(geometry, *cell);
        if (size.rows <= room.rows && size.columns <= room.columns) break;
    }
    return *cell;
}

static Point centre_of(Geometry geometry, Size cell, int column, int row) {
    return (Point){1 + (geometry.height - 1 - row) * cell.rows + cell.rows / 2,
                   LEFT_WALL + column * cell.columns + cell.columns / 2 + 1};
}

static Point shifted(Point point, int rows, int columns) {
    return (Point){point.row + rows, point.column + columns};
}

typedef struct {
    Disc disc;
    unsigned paint;
    bool is_last, stands_out;
    char name[8];
} CellLook;

static void draw_large_cell(Canvas *canvas, Point centre, const CellLook *look) {
    for (int row = 0; row < LARGE_ROWS; row++)
        canvas_write(canvas, shifted(centre, row - 1, -2), look->paint,
                     shapes()->large[look->disc][row]);
    bool is_solid = look->disc == DISC_RED && shapes() == &UNICODE;
    if (look->stands_out && !look->disc)
        canvas_write(canvas, shifted(centre, 0, -2), PAINT_YELLOW | PAINT_REVERSED, look->name);
    else if (look->stands_out || look->is_last)
        canvas_write(canvas, centre, look->paint | (is_solid ? PAINT_REVERSED : PAINT_BOLD),
                     look->stands_out ? shapes()->star : shapes()->last);
}

static void draw_small_cell(Canvas *canvas, Point centre, const CellLook *look, bool has_margins) {
    unsigned paint = look->paint;
    if (has_margins && look->stands_out)
        canvas_write(canvas, shifted(centre, 0, -1), PAINT_YELLOW | PAINT_BOLD, "[ ]");
    else if (has_margins && look->is_last)
        canvas_write(canvas, shifted(centre, 0, -1), PAINT_PLAIN, "( )");
    else if (look->stands_out || look->is_last)
        paint |= look->stands_out ? PAINT_REVERSED : PAINT_UNDERLINED;
    board_art_draw_disc(canvas, centre, look->disc, paint);
}

static void draw_cell(Canvas *canvas, const Scene *scene, Size cell, int descent, int column,
                      int row) {
    const Board *board = &scene->game.board;
    /* A falling disc and the hole that it passes trade places. */
    int source = row;
    if (scene_is_last_disc(scene, column, row)) source += descent;
    if (scene_is_last_disc(scene, column, row - descent)) source -= descent;
    Player player = board->cells[column][source];
    bool is_won = !descent && board->result != RESULT_NONE && board->result != RESULT_DRAW;
    bool wins = is_won && scene_is_winning_disc(scene, column, row);
    CellLook look = {.disc = player ? view_disc(&scene->setup.view, player) : DISC_NONE,
                     .is_last = !descent && scene_is_last_disc(scene, column, row),
                     .stands_out = wins || scene->marks[column][row]};
    look.paint = paint_of(look.disc) | (is_won && !wins ? PAINT_DIM : PAINT_PLAIN);
    snprintf(look.name, sizeof look.name, " %c%hhu ", 'a' + column, (uint8_t)(row + 1));
    Point centre = centre_of(board->geometry, cell, column, row);
    if (cell.rows == LARGE_ROWS)
        draw_large_cell(canvas, centre, &look);
    else
        draw_small_cell(canvas, centre, &look, cell.columns > 2);
}

static void draw_frame(Canvas *canvas, Geometry geometry, Size cell) {
    int floor = 1 + geometry.height * cell.rows, right = board_art_size(geometry, cell).columns - 1;
    for (int row = 1; row <= floor; row++) {
        canvas_write(canvas, (Point){row, LEFT_WALL}, PAINT_DIM,
                     row < floor ? shapes()->wall : shapes()->left_foot);
        canvas_write(canvas, (Point){row, right}, PAINT_DIM,
                     row < floor ? shapes()->wall : shapes()->right_foot);
    }
    for (int column = LEFT_WALL + 1; column < right; column++)
        canvas_write(canvas, (Point){floor, column}, PAINT_DIM, shapes()->floor);
    for (int row = 0; row < geometry.height; row++) {
        char number[12];
        snprintf(number, sizeof number, "%2d", row + 1);
        canvas_write(canvas, (Point){centre_of(geometry, cell, 0, row).row, 0}, PAINT_DIM, number);
    }
}

static void draw_labels(Canvas *canvas, const Scene *scene, Size cell, int column, bool is_aim) {
    const Board *board = &scene->game.board;
    int centre = centre_of(board->geometry, cell, column, 0).column;
    Point letter = {board->geometry.height * cell.rows + 2, centre};
    const char *note = *scene->chances[column] ? scene->chances[column] : scene->notes[column];
    if (is_aim) {
        Disc disc = view_disc(&scene->setup.view, board_side_to_move(board));
        board_art_draw_disc(canvas, (Point){0, centre}, disc, PAINT_BOLD);
        canvas_write(canvas, shifted(letter, 0, -1), PAINT_REVERSED, "   ");
    }
    canvas_write(canvas, letter, is_aim ? PAINT_REVERSED : PAINT_BOLD,
                 view_column(&scene->setup.view, column));
    canvas_write(canvas, shifted(letter, 1 + column % note_rows(cell), -(int)strlen(note) / 3),
                 *note == 'W' ? PAINT_YELLOW | PAINT_BOLD : PAINT_PLAIN, note);
}

void board_art_draw(Canvas *canvas, const Scene *scene, Size cell, Motion motion) {
    Geometry geometry = scene->game.board.geometry;
    draw_frame(canvas, geometry, cell);
    for (int column = 0; column < geometry.width; column++) {
        for (int row = 0; row < geometry.height; row++)
            draw_cell(canvas, scene, cell, motion.descent, column, row);
        draw_labels(canvas, scene, cell, column, column == motion.aim);
    }
}
