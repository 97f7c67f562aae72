#include "import/grid.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "game/geometry.h"
#include "notation/fen.h"

typedef struct {
    const char *marks;    /* of its two discs; the former stands for X, and the latter for O */
    const char *names[2]; /* for messages */
    bool has_order;       /* the former starts, unless something says otherwise */
} Discs;

static const Discs DISCS[] = {
    {"XO", {"X", "O"}, false},
    {"12", {"of player 1", "of player 2"}, true},
    {"1m", {"of player 1", "of player -1"}, true},
    {"ry", {"r", "y"}, true},
    {"Pp", {"P", "p"}, true},
    {"RY", {"red", "yellow"}, false},
    {"RB", {"red", "blue"}, false},
};

enum { UNSAID = -1 };

/* There must be one symbol for an empty cell: a second might be somebody's disc. */
static const Discs *find_discs(const char *marks, Geometry geometry, Error *error) {
    char empty = marks[strcspn(marks, EMPTY_MARKS)];
    size_t most = 0;
    for (const Discs *discs = DISCS; discs < DISCS + sizeof DISCS / sizeof *DISCS; discs++) {
        size_t fitting = strspn(marks, (char[]){discs->marks[0], discs->marks[1], empty, '\0'});
        if (!marks[fitting]) return discs;
        if (fitting > most) most = fitting;
    }
    error_set(error,
              "row %d of the diagram holds something other than two kinds of disc, such as O and "
              "X, and one kind of empty cell",
              geometry.height - (int)most / geometry.width);
    return NULL;
}

static int count_marks(const char *marks, char mark) {
    int count = 0;
    for (; *marks; marks++) count += *marks == mark;
    return count;
}

static bool fill_board(Board *board, const char *marks, char starter, Error *error) {
    int width = board->geometry.width, height = board->geometry.height;
    board_init(board, board->geometry);
    for (int i = 0; marks[i]; i++)
        if (!strchr(EMPTY_MARKS, marks[i]))
            board->cells[i % width][height - 1 - i / width] =
                marks[i] == starter ? PLAYER_FIRST : PLAYER_SECOND;
    if (fen_settle(board, error)) return true;
    bool hangs_from_top = strspn(marks, EMPTY_MARKS) < (size_t)width &&
                          text_holds_only(marks + (ptrdiff_t)width * (height - 1), EMPTY_MARKS);
    return hangs_from_top && error_set(error, "%s; the top row must come first", error->text);
}

/* Which of the discs a field names. Red is red in either case. */
static int disc_index(const Discs *discs, char mark) {
    for (int i = 0; i < 2; i++)
        if (toupper(discs->marks[i]) == toupper(mark)) return i;
    return UNSAID;
}

bool grid_settle(Imported *position, const char *marks, const TextDialect *dialect, Error *error) {
    const Discs *discs = find_discs(marks, dialect->geometry, error);
    if (!discs) return false;
    int x = count_marks(marks, discs->marks[0]), o = count_marks(marks, discs->marks[1]);
    int mover = disc_index(discs, dialect->mover), starter = disc_index(discs, dialect->starter);
    bool has_colours = !strchr("1P", *discs->marks);
    if (starter == UNSAID && mover != UNSAID) starter = x == o ? mover : o > x;
    if (starter == UNSAID && dialect->first_disc && has_colours && (o >= x || !discs->has_order))
        starter = dialect->first_disc == 'O';
    if (starter == UNSAID && (discs->has_order || x + o == 0)) starter = 0;
    if (abs(x - o) > 1 || (discs->has_order && o > x && starter == 0))
        return error_set(error, "impossible disc counts: %d %s and %d %s", x, discs->names[0], o,
                         discs->names[1]);
    if (x != o && starter == (x > o))
        return error_set(error, "%s has a disc more, so the other cannot have started",
                         has_colours ? discs->names[o > x] : "one side");
    Board board = {.geometry = dialect->geometry};
    if (starter == UNSAID) {
        /* With equal counts only a winner tells: it moved last, and so did not start. */
        starter = x == o ? fill_board(&board, marks, discs->marks[1], error) : o > x;
        if (x == o && starter && fill_board(&board, marks, discs->marks[0], error)) {
            error_set(error, "the diagram leaves open who is to move, as both have as many discs");
            return error_advise(error, NEEDS_FIRST, "say who started with --first O or --first X%s",
                                discs == DISCS ? "" : ", where X is red");
        }
    }
    if (!fill_board(&board, marks, discs->marks[starter], error)) return false;
    game_init_from(&position->game, &board);
    position->form = GIVEN_AS_CELLS;
    position->latter_started = starter;
    position->first_disc =
        has_colours && x + o > 0 && (starter || !discs->has_order) ? "XO"[starter] : '\0';
    return true;
}

/* Rows may be numbered from 0 or 1, and from the top or the bottom. */
static int label_due(const GridRow *rows, int count, int i) {
    if (rows->has_label && rows->label <= 1) return rows->label + i;
    return count - i - (rows[count - 1].has_label && rows[count - 1].label == 0);
}

static bool suggest_size(Error *error) {
    return error_advise(error, NEEDS_SIZE, "another board needs --size");
}

bool grid_settle_rows(Imported *position, const GridRow *rows, int count,
                      const TextDialect *dialect, Error *error) {
    int width = dialect->geometry.width, height = dialect->geometry.height;
    if (count != height && count == width && rows->width == height)
        return error_set(error,
                         "the board has %d rows of %d cells: if they are its columns, turn "
                         "it so that the top row comes first",
                         width, height) ||
               suggest_size(error);
    if (count != height)
        return error_set(error, "the diagram must have %d rows", height) || suggest_size(error);
    char marks[MAX_CELLS + 1] = "";
    for (int i = 0; i < count; i++) {
        if (rows[i].has_label && rows[i].label != label_due(rows, count, i))
            return error_set(error, "row %d of the diagram has another number", count - i);
        if (rows[i].width != width)
            return error_set(error, "row %d of the diagram has %d cells, not %d", count - i,
                             rows[i].width, width) ||
                   (i == 0 && suggest_size(error));
        memcpy(&marks[i * width], rows[i].marks, (size_t)width);
    }
    return grid_settle(position, marks, dialect, error);
}

/* Only the UCI data set writes b for blank. Its cells run up each column from a1, and x starts. */
static bool settle_run(Imported *position, const GridRow *run, TextDialect dialect, Error *error) {
    int width = dialect.geometry.width, height = dialect.geometry.height;
    if (run->width != width * height)
        return error_set(error, "a board of %dx%d is a list of %d cells, not of %d", width, height,
                         width * height, run->width) ||
               suggest_size(error);
    if (!strchr(run->marks, 'b')) return grid_settle(position, run->marks, &dialect, error);
    char marks[MAX_CELLS + 1] = "";
    for (int i = 0; i < run->width; i++)
        marks[(height - 1 - i % height) * width + i / height] = run->marks[i];
    if (!dialect.starter && !dialect.mover) dialect.starter = 'X';
    return grid_settle(position, marks, &dialect, error);
}

/* What ends a row: in lists a bracket, as they may be broken into lines anywhere. */
static const char *row_ends(const char *text) {
    if (*text != '[' && *text != '(') return "\n";
    bool is_nested = strchr("[(", *text_skip_spaces(text + 1));
    return is_nested || !strchr(text, '\n') || strchr(text, ']') == strrchr(text, ']') ? "])"
                                                                                       : "\n";
}

static bool is_frame(const char *text, size_t length, int width) {
    char line[512];
    if (length >= sizeof line) return false;
    *stpncpy(line, text, length) = '\0';
    return grid_line_is_names(line, width) || grid_line_is_border(line, width);
}

bool grid_parse(Imported *position, const char *text, const TextDialect *dialect, Error *error) {
    GridRow rows[MAX_SIDE + 1];
    const char *ends = row_ends(text);
    int count = 0, width = dialect->geometry.width;
    *rows = (GridRow){0};
    for (size_t length; *text && count <= MAX_SIDE; text += length + (text[length] != '\0')) {
        length = strcspn(text, ends);
        rows[count] = grid_row_split(text, length, width);
        count += rows[count].width > 0 && !is_frame(text, length, width);
    }
    if (count == 1 && rows->width > width && !rows->is_framed)
        return settle_run(position, rows, *dialect, error);
    if (count == 2 * dialect->geometry.height && *ends == ']')
        return error_set(
            error, "the list holds two planes, which do not say who started; write one board");
    return grid_settle_rows(position, rows, count, dialect, error);
}
