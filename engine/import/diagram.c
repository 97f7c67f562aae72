#include "import/diagram.h"

#include <ctype.h>
#include <string.h>

#include "game/geometry.h"
#include "import/position_text.h"
#include "notation/fen.h"

static char gap_of(const char *line) {
    line = text_skip_spaces(line);
    if (strpbrk(line, ",;")) return ',';
    return *text_skip_spaces(line + strcspn(line, TEXT_SPACES)) || strchr(line, '|') ? ' ' : '\0';
}

/* "1234567" and "1,2,3,4,5,6,7" are names only beside rows that are written in the same way. */
static bool names_fit(const char *line, char gap) {
    return gap_of(line) == ' ' || gap_of(line) == gap || strchr(line, '\xE2');
}

/* One slip must not cut a diagram in two. */
static bool is_mostly_cells(const GridRow *row) { return row->width > 2 * row->strays + 1; }

bool diagram_starts(const char *line, const TextDialect *dialect) {
    int width = dialect->geometry.width;
    GridRow row = grid_row_of(line, width);
    if (row.is_framed || (row.has_label && row.numbers == 0)) return is_mostly_cells(&row);
    /* "1111111" is far more often a bad game than the top of a full board. */
    bool fits = row.width == width
                    ? strpbrk(row.marks, EMPTY_MARKS "m") || row.numbers == 0
                    : text_holds_only(row.marks, EMPTY_MARKS) && !text_holds_only(line, "0b");
    return fits && row.strays == 0 && row.width >= MIN_SIDE && row.width <= MAX_SIDE &&
           !position_text_parse(&(Imported){0}, line, NULL, dialect, &(Error){0});
}

int diagram_distance(LineReader *lines, const TextDialect *dialect) {
    Peek peek = {0};
    for (int distance = 1; distance <= 3 && line_reader_peek(lines, &peek);) {
        const char *text = text_skip_spaces(peek.line);
        distance += !*text;
        if (!*text || grid_line_is_border(text, dialect->geometry.width)) continue;
        bool has_odd_symbols = !isalnum((unsigned char)*text) && !strchr("[({\"'#`", *text);
        return (has_odd_symbols || diagram_starts(text, dialect)) &&
                       names_fit(lines->line, gap_of(text))
                   ? distance
                   : 0;
    }
    return 0;
}

static bool may_follow(const GridRow *top, const GridRow *row) {
    if (top->is_framed || row->is_framed) return top->is_framed == row->is_framed;
    if (top->numbers == top->width)
        return row->numbers > 2 * row->strays && row->width == top->width;
    return is_mostly_cells(row) && (!top->has_label || row->has_label);
}

bool diagram_read(LineReader *lines, const TextDialect *dialect, Imported *position,
                  DiagramTail *tail, Error *error) {
    int width = dialect->geometry.width, count = 1, blanks = 0;
    GridRow rows[MAX_SIDE] = {grid_row_of(lines->line, width)};
    *tail = (DiagramTail){true, .gap = gap_of(lines->line), .board.geometry = dialect->geometry};
    int due = rows->label > dialect->geometry.height && rows->label <= MAX_SIDE
                  ? rows->label
                  : dialect->geometry.height;
    while (count < due && line_reader_next(lines, error) != READ_END) {
        /* The rows may be double-spaced, but then all of them. */
        if (!*text_skip_spaces(lines->line) && ++blanks == count) continue;
        if (grid_line_is_border(lines->line,
                                strchr(rows->marks, '-') && !rows->is_framed ? width : 0))
            continue;
        rows[count] = grid_row_of(lines->line, width);
        if (grid_line_is_names(lines->line, rows->width) || !may_follow(rows, &rows[count])) {
            line_reader_unread(lines);
            break;
        }
        count++;
    }
    if (!grid_settle_rows(position, rows, count, dialect, error)) return false;
    tail->board = position->game.board;
    return true;
}

bool diagram_is_tail(DiagramTail *tail, const char *line) {
    if (!tail->is_open) return false;
    const char *text = text_skip_spaces(line);
    Board named;
    tail->is_apart |= !*text;
    if (!tail->is_apart && !tail->has_names &&
        grid_line_is_names(line, tail->board.geometry.width) && names_fit(line, tail->gap))
        return tail->has_names = true;
    if (text_starts_with_word(text, "Fen:"))
        return fen_parse(&named, tail->board.geometry, text + strlen("Fen:"), &(Error){0}) &&
               memcmp(named.cells, tail->board.cells, sizeof named.cells) == 0;
    return (text > line && strpbrk(text, "WLD?%") && text_holds_only(text, "WLD?% " TEXT_DIGITS) &&
            !tail->is_apart) ||
           text_starts_with_word(text, "Sfen:") || text_starts_with_word(text, "Key:") ||
           text_starts_with_word(text, "Checkers:") || text_starts_with_word(text, "Chased:");
}
