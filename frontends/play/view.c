#include "play/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "notation/notation.h"

/* Parameters of the terminal's "select graphic rendition". Black would not show on a dark
 * background, so that disc is blue. */
#define BOLD_BLUE "1;94"
#define BOLD_RED "1;91"
#define UNDERLINED ";4"
#define REVERSED ";7"

static const struct {
    const char *symbol, *colour, *initial, *paint;
} DISCS[] = {
    [DISC_BLACK] = {"O", "black", "b", BOLD_BLUE},
    [DISC_RED] = {"X", "red", "r", BOLD_RED},
};

const char *style_name(Style style) { return style == STYLE_CLASSIC ? "classic" : "grid"; }

Style style_parse(const char *text) {
    for (Style style = STYLE_CLASSIC; style <= STYLE_GRID; style++)
        if (strcasecmp(text, style_name(style)) == 0) return style;
    return STYLE_NONE;
}

const char *disc_symbol(Disc disc) { return DISCS[disc].symbol; }

const char *disc_colour(Disc disc) { return DISCS[disc].colour; }

Disc disc_parse(const char *text) {
    for (Disc disc = DISC_BLACK; disc <= DISC_RED; disc++)
        if (strcasecmp(text, DISCS[disc].symbol) == 0 ||
            strcasecmp(text, DISCS[disc].colour) == 0 || strcasecmp(text, DISCS[disc].initial) == 0)
            return disc;
    return DISC_NONE;
}

Disc view_disc(const View *view, Player player) {
    if (player == PLAYER_FIRST) return view->first;
    return view->first == DISC_BLACK ? DISC_RED : DISC_BLACK;
}

const char *view_column(const View *view, int column) {
    static const char CAPITALS[MAX_SIDE][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                               "I", "J", "K", "L", "M", "N", "O", "P"};
    return view->style == STYLE_CLASSIC ? CAPITALS[column] : column_name(column, NOTATION_DIGITS);
}

int view_print_column_range(Geometry geometry) {
    return printf("A to %c or 1 to %d", 'A' + geometry.width - 1, geometry.width);
}

static bool shows_colour(void) {
    const char *no_color = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(no_color && *no_color) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

static void print_cell(const View *view, const Game *game, int column, int row) {
    const Board *board = &game->board;
    Player player = board->cells[column][row];
    Disc disc = view_disc(view, player);
    if (player == PLAYER_NONE) {
        putchar(view->style == STYLE_CLASSIC ? '-' : ' ');
    } else if (!shows_colour()) {
        printf("%s", DISCS[disc].symbol);
    } else {
        bool is_last = game->length > 0 && game->moves[game->length - 1] == column &&
                       board->heights[column] == row + 1;
        bool wins = board_completes_line(board, player, column, row);
        printf("\033[%s%s%sm%s\033[0m", DISCS[disc].paint, is_last ? UNDERLINED : "",
               wins ? REVERSED : "", DISCS[disc].symbol);
    }
}

static void print_notes(Note *notes, int count, int indent) {
    for (int column = 0, width = 0; column < count; column++)
        if (*notes[column])
            width +=
                printf("%*s%s", indent + (int)sizeof(Note) * column - width, "", notes[column]);
    printf("\n");
}

/* The columns move apart to make room for notes. */
static void print_classic(const View *view, const Game *game, Note *notes) {
    Geometry geometry = game->board.geometry;
    int margin = geometry.height > 9 ? 2 : 1, gap = notes ? 3 : 1;
    printf("%*s", margin, "");
    for (int column = 0; column < geometry.width; column++)
        printf("%*s%s", gap, "", view_column(view, column));
    for (int row = geometry.height - 1; row >= 0; row--) {
        printf("\n%*d", margin, row + 1);
        for (int column = 0; column < geometry.width; column++) {
            printf("%*s", gap, "");
            print_cell(view, game, column, row);
        }
    }
    printf("\n");
    if (notes) print_notes(notes, geometry.width, margin + gap);
}

static void print_grid(const View *view, const Game *game, Note *notes) {
    int width = game->board.geometry.width;
    for (int row = game->board.geometry.height - 1; row >= 0; row--) {
        for (int column = 0; column < width; column++) {
            printf("| ");
            print_cell(view, game, column, row);
            printf(" ");
        }
        printf("|\n");
    }
    for (int column = 0; column < width; column++) printf("%s---", column ? "-" : "|");
    printf("|\n");
    for (int column = 0; column < width; column++) printf("| %-2s", view_column(view, column));
    printf("|\n");
    if (notes) print_notes(notes, width, 2);
}

void view_print_board(const View *view, const Game *game, Note *notes) {
    printf("\n");
    if (view->style == STYLE_CLASSIC)
        print_classic(view, game, notes);
    else
        print_grid(view, game, notes);
    printf("\n");
}

void view_print_result(const View *view, const Board *board) {
    Player last_mover = player_opponent(board_side_to_move(board));
    if (board->result == RESULT_DRAW)
        printf("The game is tied.\n");
    else
        printf("Player %s won.\n", disc_symbol(view_disc(view, last_mover)));
}
