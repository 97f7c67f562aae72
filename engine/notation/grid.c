#include "notation/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/fen.h"
#include "notation/grid_line.h"

typedef struct {
    const char *marks;    /* of its two discs */
    const char *names[2]; /* for messages */
    bool has_order;       /* the former always starts */
} Discs;

/* Those without an order have the former stand for X, and the latter for O. */
static const Discs DISCS[] = {
    {"XO", {"X", "O"}, false},
    {"12", {"of player 1", "of player 2"}, true},
    {"1m", {"of player 1", "of player -1"}, true},
    {"ry", {"r", "y"}, true},
    {"Pp", {"P", "p"}, true},
    {"RY", {"red", "yellow"}, false},
    {"RB", {"red", "blue"}, false},
};

typedef struct {
    Geometry geometry;
    char marks[MAX_CELLS + 1]; /* row by row from the top */
    bool is_classic;           /* as the game draws it, with row numbers and dashes */
    const Discs *discs;
} Grid;

/* What ends a row: in nested lists a bracket, as they may be broken into lines anywhere. */
static const char *row_ends(const char *text) {
    if (*text != '[' && *text != '(') return "\n";
    bool is_nested = *text_skip_spaces(text + 1) == *text;
    return is_nested || !strchr(text, '\n') || strchr(text, ']') == strrchr(text, ']') ? "])"
                                                                                       : "\n";
}

static bool is_frame(const char *text, size_t length, int width) {
    char line[512];
    if (length >= sizeof line) return false;
    memcpy(line, text, length);
    line[length] = '\0';
    bool is_packed_row = strspn(text_skip_spaces(line), "-") == (size_t)width;
    return grid_line_count_names(line) || (grid_line_is_border(line) && !is_packed_row);
}

/* Keeps the first MAX_SIDE rows, and counts up to one more. */
static int split_rows(GridRow rows[MAX_SIDE + 1], const char *text, int width) {
    const char *ends = row_ends(text);
    int count = 0;
    for (size_t length; *text && count <= MAX_SIDE; text += length + (text[length] != '\0')) {
        length = strcspn(text, ends);
        rows[count] = grid_row_split(text, length, width);
        count += rows[count].width > 0 && !is_frame(text, length, width);
    }
    return count;
}

static bool take_flat_board(Grid *grid, const GridRow *row, Error *error) {
    Geometry geometry = grid->geometry;
    int cells = geometry_cells(geometry);
    memcpy(grid->marks, row->marks, (size_t)cells);
    if (row->width == cells) return true;
    return error_set(error, "a %sboard of %dx%d is a list of %d cells%s, not of %d",
                     row->numbers ? "Kaggle " : "", geometry.width, geometry.height, cells,
                     row->numbers ? " (each 0, 1 or 2)" : "", row->width);
}

/* Rows may be numbered from 0 or 1, and from the top or the bottom. */
static int label_due(const GridRow *rows, int count, int i) {
    if (rows->has_label && rows->label <= 1) return rows->label + i;
    return count - i - (rows[count - 1].has_label && rows[count - 1].label == 0);
}

static bool take_rows(Grid *grid, const char *text, Error *error) {
    int width = grid->geometry.width, height = grid->geometry.height;
    GridRow rows[MAX_SIDE + 1] = {0};
    int count = split_rows(rows, text, width);
    if (count == 1 && rows->width > width && !rows->is_framed)
        return take_flat_board(grid, rows, error);
    if (count != height && count == width && rows->width == height)
        return error_set(error,
                         "the board has %d rows of %d cells: if they are its columns, turn it so "
                         "that the top row comes first; another board needs --size",
                         width, height);
    if (count != height)
        return error_set(error, "the diagram must have %d rows; another board needs --size",
                         height);
    for (int i = 0; i < count; i++) {
        if (rows[i].has_label && rows[i].label != label_due(rows, count, i))
            return error_set(error, "row %d of the diagram has another number", count - i);
        if (rows[i].width != width)
            return error_set(error, "row %d of the diagram has %d cells, not %d", count - i,
                             rows[i].width, width);
        memcpy(&grid->marks[i * width], rows[i].marks, (size_t)width);
    }
    grid->is_classic = rows->has_label && !rows->is_framed && strchr(grid->marks, '-');
    return true;
}

/* There must be one symbol for an empty cell: a second might be somebody's disc. */
static bool find_discs(Grid *grid, Error *error) {
    char empty = grid->marks[strcspn(grid->marks, EMPTY_MARKS)];
    size_t choices = grid->is_classic ? 1 : sizeof DISCS / sizeof *DISCS, most = 0;
    grid->discs = DISCS;
    for (const Discs *discs = DISCS; discs < DISCS + choices; discs++) {
        size_t fitting =
            strspn(grid->marks, (char[]){discs->marks[0], discs->marks[1], empty, '\0'});
        if (fitting <= most) continue;
        most = fitting;
        grid->discs = discs;
    }
    return !grid->marks[most] ||
           error_set(error,
                     "row %d of the diagram holds something other than two kinds of disc, such as "
                     "O and X, and one kind of empty cell",
                     grid->geometry.height - (int)most / grid->geometry.width);
}

static int count_marks(const Grid *grid, char mark) {
    int count = 0;
    for (const char *next = grid->marks; *next; next++) count += *next == mark;
    return count;
}

/* `starter` is an index into the grid's discs. */
static bool fill_board(Board *board, const Grid *grid, int starter, Error *error) {
    int width = grid->geometry.width, height = grid->geometry.height;
    board_init(board, grid->geometry);
    for (int i = 0; grid->marks[i]; i++)
        if (!strchr(EMPTY_MARKS, grid->marks[i]))
            board->cells[i % width][height - 1 - i / width] =
                grid->marks[i] == grid->discs->marks[starter] ? PLAYER_FIRST : PLAYER_SECOND;
    if (fen_settle(board, error)) return true;
    bool hangs_from_top =
        strspn(grid->marks, EMPTY_MARKS) < (size_t)width &&
        text_holds_only(grid->marks + (ptrdiff_t)width * (height - 1), EMPTY_MARKS);
    return hangs_from_top && error_set(error, "%s; the top row must come first", error->text);
}

/* With equal counts, only a winner tells: it moved last, and so did not start. */
static bool find_starter(const Grid *grid, char *first, Error *error) {
    Board board;
    bool o_fits = fill_board(&board, grid, 1, error), x_fits = fill_board(&board, grid, 0, error);
    *first = o_fits ? 'O' : 'X';
    return !o_fits || !x_fits ||
           error_set(error,
                     "the diagram leaves open who is to move, as both have as many discs; say who "
                     "started with --first O or --first X%s",
                     grid->discs == DISCS ? "" : ", where X is red");
}

static bool settle(Board *board, const Grid *grid, char told, char *first, Error *error) {
    const Discs *discs = grid->discs;
    int x = count_marks(grid, discs->marks[0]), o = count_marks(grid, discs->marks[1]);
    if (discs->has_order && x != o && x != o + 1)
        return error_set(error, "impossible disc counts: %d %s and %d %s", x, discs->names[0], o,
                         discs->names[1]);
    if (discs->has_order) return fill_board(board, grid, 0, error);
    if (abs(o - x) > 1)
        return error_set(error, "impossible disc counts: %d %s and %d %s", o, discs->names[1], x,
                         discs->names[0]);
    *first = o == x ? told : o > x ? 'O' : 'X';
    if (told && told != *first)
        return error_set(error, "%s has a disc more, so it started, but --first is %c",
                         discs->names[o > x], told);
    if (!*first && x > 0 && !find_starter(grid, first, error)) return false;
    return fill_board(board, grid, *first == 'O', error);
}

bool grid_parse(Board *board, const char *text, const TextDialect *dialect, char *first,
                Error *error) {
    Grid grid = {.geometry = dialect->geometry};
    return take_rows(&grid, text_skip_spaces(text), error) && find_discs(&grid, error) &&
           settle(board, &grid, dialect->first_disc, first, error);
}

#define DATA_GAPS ",; \t"

bool grid_is_data_set(const char *text) {
    size_t length = strspn(text, "xob" DATA_GAPS);
    return length > 2 * MIN_SIDE * MIN_SIDE - 2 && strchr(DATA_GAPS, text[1]) &&
           memchr(text, 'b', length);
}

bool grid_parse_data_set(Board *board, const char *text, Geometry geometry, Error *error) {
    static const char *const ENDINGS[] = {"", "win", "loss", "draw", NULL};
    Grid grid = {.geometry = geometry, .discs = DISCS};
    int height = geometry.height, cells = geometry_cells(geometry), cell = 0;
    for (; cell < cells && *text && strchr("xob", *text) && strchr(DATA_GAPS, text[1]); cell++) {
        grid.marks[(height - 1 - cell % height) * geometry.width + cell / height] =
            *text == 'b'   ? '-'
            : *text == 'x' ? 'X'
                           : 'O';
        text += 1 + strspn(text + 1, DATA_GAPS);
    }
    if (cell < cells || text_index(ENDINGS, text) < 0)
        return error_set(
            error, "a line of the data set is %d cells, each x, o or b, and win, loss or draw",
            cells);
    if (count_marks(&grid, 'O') > count_marks(&grid, 'X'))
        return error_set(error, "o has more discs, but x starts in the data set");
    return settle(board, &grid, 'X', &(char){0}, error);
}
