#include "play/view.h"

#include <strings.h>

#include "notation/notation.h"

static const struct {
    const char *symbol, *colour, *initial, *name, *player;
} DISCS[] = {
    [DISC_BLACK] = {"O", "black", "b", "Black", "Player O"},
    [DISC_RED] = {"X", "red", "r", "Red", "Player X"},
};

const char *style_name(BoardStyle style) { return style == STYLE_CLASSIC ? "classic" : "grid"; }

BoardStyle style_parse(const char *text) {
    for (BoardStyle style = STYLE_CLASSIC; style <= STYLE_GRID; style++)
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
    return player == PLAYER_FIRST ? view->first : disc_opposite(view->first);
}

const char *view_name(const View *view, Disc disc) {
    return view->is_screen ? DISCS[disc].name : DISCS[disc].symbol;
}

const char *view_player(const View *view, Disc disc) {
    return view->is_screen ? DISCS[disc].name : DISCS[disc].player;
}

const char *view_column(const View *view, Move move) {
    static const char CAPITALS[MAX_SIDE][2] = {"A", "B", "C", "D", "E", "F", "G", "H",
                                               "I", "J", "K", "L", "M", "N", "O", "P"};
    bool has_letters = view->is_screen || view->style == STYLE_CLASSIC;
    return has_letters ? CAPITALS[move] : column_name(move, NOTATION_DIGITS);
}
