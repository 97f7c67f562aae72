#include "notation/diagram.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "game/geometry.h"
#include "notation/grid.h"
#include "notation/movetext.h"
#include "notation/passage.h"

/* For a row too many, after a diagram that is complete. In milliseconds. */
enum { LAST_LOOK = 20 };

static GridRow split_line(const char *line, Geometry geometry) {
    return grid_row_split(line, strlen(line), geometry.width);
}

static char gap_of(const char *line) {
    line = text_skip_spaces(line);
    if (strpbrk(line, ",;")) return ',';
    return *text_skip_spaces(line + strcspn(line, TEXT_SPACES)) || strchr(line, '|') ? ' ' : '\0';
}

/* "1234567" and "1,2,3,4,5,6,7" are names only beside rows that are written in the same way. */
static bool names_fit(const char *line, const GridRow *top, char gap) {
    bool has_emoji = strchr(line, '\xE2');
    return grid_line_count_names(line) == top->width &&
           (gap_of(line) == ' ' || gap_of(line) == gap || has_emoji);
}

/* One slip must not cut a diagram in two. */
static bool is_mostly_cells(const GridRow *row) {
    return row->width > 2 * row->strays && row->width - row->strays > 1;
}

/* Whether nothing but a diagram starts so. */
static bool is_surely_row(const GridRow *row, Geometry geometry) {
    return row->is_framed || (row->numbers == 0 &&
                              (row->has_label ? is_mostly_cells(row)
                                              : row->strays == 0 && row->width == geometry.width));
}

static bool may_be_top_row(const GridRow *row, Geometry geometry) {
    if (is_surely_row(row, geometry)) return true;
    if (row->strays > 0 || row->width < MIN_SIDE || row->width > MAX_SIDE ||
        row->width == geometry_cells(geometry))
        return false;
    return row->width == geometry.width || text_holds_only(row->marks, EMPTY_MARKS);
}

/* "-------" may as well be a row of empty cells. */
static bool is_border(const char *line, const GridRow *top) {
    bool is_row = strspn(text_skip_spaces(line), "-") == (size_t)top->width && !top->is_framed &&
                  !strpbrk(top->marks, &EMPTY_MARKS[1]);
    return !is_row && grid_line_is_border(line);
}

static bool may_follow(const GridRow *top, const GridRow *row) {
    if (top->is_framed || row->is_framed) return top->is_framed == row->is_framed;
    if (top->numbers == top->width)
        return row->numbers > 2 * row->strays && row->width == top->width;
    return is_mostly_cells(row) && (!top->has_label || row->has_label);
}

/* After the last row, a board that is too tall goes on. A new one leaves discs in the air. */
static bool goes_on_below(const GridRow *above, const GridRow *row) {
    if (row->strays > 0 || row->width != above->width ||
        (row->numbers == row->width && above->numbers == 0))
        return false;
    if (above->has_label) return row->has_label && abs(row->label - above->label) == 1;
    for (int i = 0; i < row->width && i < MAX_CELLS; i++)
        if (!strchr(EMPTY_MARKS, above->marks[i]) && strchr(EMPTY_MARKS, row->marks[i]))
            return false;
    return true;
}

/* Peeks at the row after `top` or a later one, past a border, or past a blank line if `is_spaced`.
 * Returns how many lines lead up to it, or 0 if there is none. */
static int peek_row(LineReader *reader, Peek *peek, const GridRow *top, bool is_spaced, int wait,
                    GridRow *row, Geometry geometry) {
    for (int lines = 1; lines <= 2 && line_reader_peek(reader, peek, wait); lines++) {
        if (grid_line_count_names(peek->line)) return 0;
        if (is_border(peek->line, top) || (is_spaced && !*text_skip_spaces(peek->line))) continue;
        *row = split_line(peek->line, geometry);
        return may_follow(top, row) ? lines : 0;
    }
    return 0;
}

static bool makes_board(LineReader *reader, const TextDialect *dialect) {
    Peek peek = {0};
    char text[MAX_SIDE * sizeof peek.line];
    char *end = text + sprintf(text, "%.*s", (int)sizeof peek.line - 1, reader->line);
    for (int row = 1; row < dialect->geometry.height; row++) {
        if (!line_reader_peek(reader, &peek, 0)) return false;
        end += sprintf(end, "\n%s", peek.line);
    }
    return grid_parse(&(Board){0}, text, dialect, &(char){0}, &(Error){0});
}

static bool is_game(const char *line, const TextDialect *dialect) {
    char moves[4 * MAX_SIDE];
    line += strspn(line, "[(" TEXT_SPACES);
    snprintf(moves, sizeof moves, "%.*s", (int)strcspn(line, "])"), line);
    Game game;
    game_init(&game, dialect->geometry);
    return movetext_parse(&game, moves, dialect->zero_based, &(Error){0}) &&
           game.length >= MIN_SIDE;
}

/* Spares the lines of a long list of games or FENs the splitting into cells. */
static bool is_plainly_no_row(const char *line) {
    enum { MOST_SLIPS = 3 };
    if (strpbrk(line, "|\033\xE2")) return false;
    if (strstr(line, " error")) return true; /* from `solve`; most of its letters are discs */
    for (int slips = 0; *(line += strcspn(line, "3456789abcdfgABCDFG/")); line++)
        if (++slips > MOST_SLIPS) return true;
    return false;
}

bool diagram_starts(LineReader *reader, const TextDialect *dialect, bool *is_ambiguous) {
    Geometry geometry = dialect->geometry;
    *is_ambiguous = false;
    if (is_plainly_no_row(reader->line)) return false;
    GridRow top = split_line(reader->line, geometry), next;
    if (!may_be_top_row(&top, geometry)) return false;
    if (is_game(reader->line, dialect)) return *is_ambiguous = makes_board(reader, dialect);
    return is_surely_row(&top, geometry) ||
           peek_row(reader, &(Peek){0}, &top, true, PATIENCE, &next, geometry);
}

void diagram_take(LineReader *reader, Geometry geometry, FILE *out, DiagramTail *tail) {
    GridRow top = split_line(reader->line, geometry), above = top, row;
    *tail = (DiagramTail){top, gap_of(reader->line), .is_adjacent = true};
    fputs(reader->line, out);
    bool is_spaced = true;
    for (long long count = 1;; count++, above = row) {
        bool ends_early = above.label == 1 && top.label > 1 && top.label < geometry.height - 1;
        bool is_complete = count >= geometry.height || ends_early;
        int lines = peek_row(reader, &(Peek){0}, &top, is_spaced && !is_complete,
                             is_complete ? LAST_LOOK : WAIT_FOR_EVER, &row, geometry);
        if (!lines || (is_complete && !goes_on_below(&above, &row))) return;
        is_spaced = lines > 1;
        while (lines-- > 0) line_reader_next(reader, &(Error){0});
        if (count <= MAX_SIDE) fprintf(out, "\n%s", reader->line);
    }
}

/* Our grid style has its names beneath it, so a line of names above that is a game. */
static bool has_names_beneath(LineReader *reader, Peek *peek) {
    while (line_reader_peek(reader, peek, 0) && *text_skip_spaces(peek->line) == '|')
        if (grid_line_count_names(peek->line)) return true;
    return false;
}

bool diagram_has_heading(LineReader *reader, Geometry geometry) {
    const char *line = reader->line;
    int names = grid_line_count_names(line);
    if (!names && !grid_line_is_border(line)) return false;
    if (strchr("|+", *text_skip_spaces(line)) || strstr(line, "─")) return true;
    bool is_indented = isblank((unsigned char)*line);
    int wait = !names || (names == geometry.width && gap_of(line)) ? PATIENCE : 0;
    if (is_indented && isalpha((unsigned char)*text_skip_spaces(line)))
        wait = WAIT_FOR_EVER; /* as we draw it */

    Peek peek = {0};
    GridRow top = {0};
    for (int lines = 0; lines < 2 && !top.width && line_reader_peek(reader, &peek, wait); lines++) {
        if (grid_line_count_names(peek.line) || (!is_indented && !*text_skip_spaces(peek.line)))
            return false;
        if (!grid_line_is_border(peek.line) || strspn(peek.line, "-") == (size_t)geometry.width)
            top = split_line(peek.line, geometry);
    }
    if (!may_be_top_row(&top, geometry)) return false;
    if (!names) return is_border(line, &top);
    return names_fit(line, &top, gap_of(peek.line)) &&
           (top.is_framed || !is_game(peek.line, &(TextDialect){.geometry = geometry})) &&
           (is_indented || !has_names_beneath(reader, &peek));
}

static bool is_bare(const GridRow *top) { return !top->is_framed && !top->has_label; }

bool diagram_may_be_names(LineReader *reader, const DiagramTail *tail, Geometry geometry) {
    if (grid_line_count_names(reader->line) != geometry.width || gap_of(reader->line) != ' ')
        return false;
    if (tail->top.width && is_bare(&tail->top) && !tail->has_names) return true;
    Peek peek = {0};
    if (!line_reader_peek(reader, &peek, 0) ||
        (!*text_skip_spaces(peek.line) && !line_reader_peek(reader, &peek, 0)))
        return false;
    GridRow top = split_line(peek.line, geometry);
    bool has_odd_symbols = !isalnum((unsigned char)*text_skip_spaces(peek.line)) &&
                           !strchr("[({\"'#`", *text_skip_spaces(peek.line));
    return top.width == geometry.width && is_bare(&top) &&
           (has_odd_symbols ||
            (top.strays == 0 && !is_game(peek.line, &(TextDialect){.geometry = geometry})));
}

static bool is_engine_note(const char *line) {
    return text_starts_with_word(line, "Sfen:") || text_starts_with_word(line, "Key:") ||
           text_starts_with_word(line, "Checkers:") || text_starts_with_word(line, "Chased:");
}

static bool repeats_position(const DiagramTail *tail, const char *line, Geometry geometry) {
    Board board;
    char fen[FEN_SIZE];
    if (!text_starts_with_word(line, "Fen:") ||
        !fen_parse(&board, geometry, line + strlen("Fen:"), &(Error){0}))
        return false;
    fen_format(&board, fen);
    return strcmp(fen, tail->fen) == 0;
}

bool diagram_is_tail(DiagramTail *tail, const char *line, Geometry geometry) {
    if (!tail->top.width) return false;
    const char *text = text_skip_spaces(line);
    tail->is_adjacent &= *text != '\0';
    if (!*text) return false;
    if (tail->is_adjacent && !tail->has_names && (!tail->top.has_label || text > line) &&
        names_fit(line, &tail->top, tail->gap))
        return tail->has_names = true;
    bool is_notes =
        text > line && strpbrk(text, "WLD?%") && text_holds_only(text, "WLD?% " TEXT_DIGITS);
    if ((tail->is_adjacent && (is_notes || is_border(line, &tail->top))) || is_engine_note(text) ||
        repeats_position(tail, text, geometry))
        return true;
    tail->is_adjacent = false;
    if (!grid_line_count_names(line)) tail->top.width = 0;
    return false;
}
