#include "play/view.h"

#include <stdio.h>
#include <strings.h>

#include "rules/notation.h"

static const struct {
    const char *symbol, *colour, *initial;
} DISCS[] = {
    [DISC_BLACK] = {"O", "black", "b"},
    [DISC_RED] = {"X", "red", "r"},
};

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

static const char *cell(const View *view, const Board *board, int column, int row) {
    Player player = board->cells[column][row];
    if (player != PLAYER_NONE) return disc_symbol(view_disc(view, player));
    return view->style == STYLE_CLASSIC ? "-" : " ";
}

static void print_classic(const View *view, const Board *board) {
    int width = board->geometry.width;
    printf(" ");
    for (int column = 0; column < width; column++) printf(" %s", view_column(view, column));
    printf("\n");
    for (int row = board->geometry.height - 1; row >= 0; row--) {
        printf("%d", row + 1);
        for (int column = 0; column < width; column++)
            printf(" %s", cell(view, board, column, row));
        printf("\n");
    }
}

static void print_grid(const View *view, const Board *board) {
    int width = board->geometry.width;
    for (int row = board->geometry.height - 1; row >= 0; row--) {
        for (int column = 0; column < width; column++)
            printf("| %s ", cell(view, board, column, row));
        printf("|\n");
    }
    for (int column = 0; column < width; column++) printf("%s---", column ? "-" : "|");
    printf("|\n");
    for (int column = 0; column < width; column++) printf("| %-2s", view_column(view, column));
    printf("|\n");
}

void view_print_board(const View *view, const Board *board) {
    printf("\n");
    if (view->style == STYLE_CLASSIC)
        print_classic(view, board);
    else
        print_grid(view, board);
    printf("\n");
}

void view_print_result(const View *view, const Board *board) {
    Player last_mover = player_opponent(board_side_to_move(board));
    if (board->result == RESULT_DRAW)
        printf("The game is tied.\n");
    else
        printf("Player %s won.\n", disc_symbol(view_disc(view, last_mover)));
}
