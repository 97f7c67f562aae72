#include "notation/pgn.h"

#include <string.h>

#include "base/text.h"
#include "game/geometry.h"
#include "game/swap.h"
#include "notation/fen.h"
#include "notation/notation.h"

enum { LINE_WIDTH = 79, TEXT_SIZE = 256 /* the standard's limit for a string */ };

typedef struct {
    FILE *out;
    size_t width; /* of the line so far */
} Paragraph;

const char *pgn_result(Result result) {
    static const char *const NAMES[] = {[RESULT_NONE] = "*",
                                        [RESULT_FIRST_WINS] = "1-0",
                                        [RESULT_SECOND_WINS] = "0-1",
                                        [RESULT_DRAW] = "1/2-1/2"};
    return NAMES[result];
}

static void write_tag(FILE *out, const char *name, const char *value) {
    char text[TEXT_SIZE];
    text_copy_printable(text, sizeof text, value ? value : "?");
    fprintf(out, "[%s \"", name);
    for (const char *next = text; *next; next++) {
        if (*next == '"' || *next == '\\') putc('\\', out);
        putc(*next, out);
    }
    fputs("\"]\n", out);
}

static void write_tags(FILE *out, const PgnGame *pgn) {
    write_tag(out, "Event", pgn->event);
    write_tag(out, "Site", pgn->site);
    write_tag(out, "Date", pgn->date ? pgn->date : "????.??.??");
    write_tag(out, "Round", pgn->round);
    write_tag(out, "White", pgn->white);
    write_tag(out, "Black", pgn->black);
    write_tag(out, "Result", pgn_result(pgn->result));
    write_tag(out, "Termination", pgn->termination);
    Geometry geometry = pgn->game->board.geometry;
    if (pgn->always_names_board || !geometry_equals(geometry, STANDARD_GEOMETRY))
        fprintf(out, "[Size \"%dx%d\"]\n[Connect \"%d\"]\n", geometry.width, geometry.height,
                geometry.connect);
    if (pgn->game->swap_after) fprintf(out, "[SwapAfter \"%d\"]\n", pgn->game->swap_after);
    if (pgn->game->start.ply > 0) {
        char fen[FEN_SIZE];
        fen_format(&pgn->game->start, fen);
        write_tag(out, "SetUp", "1");
        write_tag(out, "FEN", fen);
    }
    for (const PgnTag *tag = pgn->more_tags; tag && tag->name; tag++)
        if (tag->value) write_tag(out, tag->name, tag->value);
    putc('\n', out);
}

static void write_unbroken(Paragraph *paragraph, const char *text) {
    if (paragraph->width > 0) {
        bool fits = paragraph->width + 1 + strlen(text) <= LINE_WIDTH;
        putc(fits ? ' ' : '\n', paragraph->out);
        paragraph->width = fits ? paragraph->width + 1 : 0;
    }
    fputs(text, paragraph->out);
    paragraph->width += strlen(text);
}

/* A comment stays on one line, so that no part of it can pass for a tag. */
static void write_comment(Paragraph *paragraph, const char *comment) {
    char text[TEXT_SIZE + 2];
    int length = snprintf(text, sizeof text, "{%.*s}", TEXT_SIZE - 1, comment);
    for (int i = 1; i < length - 1; i++)
        if (text[i] == '{' || text[i] == '}') text[i] = text[i] == '{' ? '(' : ')';
    text_make_printable(text);
    write_unbroken(paragraph, text);
}

static void write_move(Paragraph *paragraph, int turn, Move move, const PgnComments comments) {
    char text[32];
    const char *name = column_name(move, NOTATION_DIGITS);
    if (turn % 2 == 0 || paragraph->width == 0)
        snprintf(text, sizeof text, "%d%s %s", turn / 2 + 1, turn % 2 ? "..." : ".", name);
    else
        snprintf(text, sizeof text, "%s", name);
    write_unbroken(paragraph, text);
    for (int i = 0; i < 2; i++)
        if (comments[i]) write_comment(paragraph, comments[i]);
}

/* A swap takes Black's turn, so that White's moves still follow the numbers. */
void pgn_write(FILE *out, const PgnGame *pgn) {
    write_tags(out, pgn);
    Paragraph paragraph = {.out = out};
    const Game *game = pgn->game;
    for (int i = 0, turn = game->start.ply; i <= game->length; i++) {
        if (swap_precedes(game, i)) write_move(&paragraph, turn++, SWAP_MOVE, pgn->swap_comments);
        if (i < game->length) write_move(&paragraph, turn++, game->moves[i], pgn->comments[i]);
    }
    if (pgn->last_comment) write_comment(&paragraph, pgn->last_comment);
    write_unbroken(&paragraph, pgn_result(pgn->result));
    fputs("\n\n", out);
}
