#include "import/row.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "import/position_text.h"
#include "notation/movetext.h"
#include "notation/notation.h"

enum { MAX_WORDS = 3 * MAX_CELLS };

typedef struct {
    const char *text;
    int length, gap_length;
    int digits;    /* of a whole number without a sign, or 0 */
    char gap;      /* before it: a space, a tab, a comma or a semicolon */
    bool is_data;  /* a number, or a word for a result */
    bool is_score; /* data that is not too large for one */
    bool is_moves; /* all its digits are columns */
} RowWord;

static RowWord read_word(const char *gap, bool is_numbered, const TextDialect *dialect) {
    static const char *const LABELS[] = {"unknown", "win", "loss", "draw", "1-0", "0-1", NULL};
    int gap_length = (int)strspn(gap, ROW_GAPS), spaces = (int)strspn(gap, " ");
    const char *text = gap + gap_length;
    RowWord word = {text, (int)strcspn(text, ROW_GAPS), gap_length,
                    .gap = spaces < gap_length ? gap[spaces] : ' '};
    char copy[2 * MAX_CELLS], *end;
    *stpncpy(copy, text, (size_t)word.length % sizeof copy) = '\0';
    size_t digits = strspn(copy, TEXT_DIGITS);
    double value = copy[digits] ? strtod(copy, &end) : (double)strtol(copy, &end, 10);
    word.is_data = word.is_score =
        digits || strchr("+-", *copy)
            ? !*end && !(is_numbered && copy[digits] == '.') && !strstr(copy, "E+")
            : false;
    if (!word.is_data)
        word.is_data = word.is_score =
            text_index(LABELS, copy) == 0 || (!is_numbered && text_index(LABELS, copy) > 0);
    else if (digits && text_holds_only(copy + digits, ".0e+"))
        word.digits = (int)digits;
    if (!word.digits) return word;
    int first = !dialect->zero_based, width = dialect->geometry.width;
    word.is_score = 2 * value <= geometry_cells(dialect->geometry) + 1;
    word.is_moves = width <= WIDEST_PACKED_BOARD || value < first + width;
    for (size_t i = 0; i < digits && width <= WIDEST_PACKED_BOARD; i++)
        word.is_moves &= copy[i] - '0' >= first && copy[i] - '0' < first + width;
    return word;
}

static bool refuse_mixed(Error *error) {
    error_set(error, "the row seems to hold more than a game, such as an id or a score");
    return error_advise(error, NEEDS_COLUMN, "name its columns in a header, such as 'moves,score'");
}

/* "2267 4451 53": three or more groups of one length, or four with commas. */
static bool are_groups(const RowWord *words, int count) {
    for (int i = 0; i < count; i++)
        if (!words[i].is_moves || (i > 1 && words[i].gap != words[1].gap) ||
            words[i].digits > words->digits || (i < count - 1 && words[i].digits < words->digits))
            return false;
    return count >= (words[count - 1].gap == ' ' ? 3 : 4);
}

static bool is_cell(const RowWord *word) {
    GridRow cell = grid_row_split(word->text, (size_t)word->length, 0);
    return cell.width == 1 && cell.strays == 0;
}

/* Finds how many of the words are the position: those that are no data, and any columns listed
 * after them. The rest must be a score, one for each column, or Pons's score, nodes and time. */
static bool find_end(const RowWord *words, int count, bool is_numbered, bool is_lone,
                     const TextDialect *dialect, int *found, Error *error) {
    int width = dialect->geometry.width, all_cells = geometry_cells(dialect->geometry),
        first = count, cells = 0;
    while (first > 0 && words[first - 1].is_data) first--;
    while (count >= all_cells && cells < count && is_cell(&words[cells]) &&
           (cells < 2 || words[cells].gap == words[1].gap))
        cells++;
    if (cells > all_cells)
        return refuse_mixed(error); /* an index before the cells, or a label after? */
    const char *last = first ? words[first - 1].text : "moves";
    int end = cells == all_cells ? cells : first, longest = width > WIDEST_PACKED_BOARD ? 2 : 1;
    bool takes_columns = cells != all_cells && (text_starts_with_word(last, "moves") ||
                                                (is_numbered && isdigit((unsigned char)*last)));
    while (takes_columns && end < count && words[end].digits && words[end].digits <= longest &&
           (end < first + 2 || words[end].gap == words[end - 1].gap))
        end++;
    bool is_listed = end > first + 1 && cells != all_cells;
    if (takes_columns && end == first && end < count && (!first || words[end].digits)) end++;
    if (is_listed && end == count &&
        ((is_numbered && end > first + 2) ||
         (end > first + 2 && words[end - 1].gap == ' ' &&
          words[end - 1].gap_length != words[end - 2].gap_length)))
        return error_set(error, "the last number may be a move or a score, as it stands apart");
    int rest = count - end, scores = 0, moves = 0;
    for (int i = end; i < count; i++) scores += words[i].is_score, moves += words[i].is_moves;
    bool is_long = words[end - 1].text + words[end - 1].length - words->text > 2;
    bool is_per_column = scores == rest && (rest == width || rest == width + 1);
    bool are_scores =
        rest == 0 || is_per_column || (rest == 1 && (scores || (is_long && !moves))) ||
        (!is_listed && words[end].is_score &&
         (!words[end].digits || (is_long && (rest == 3 || (rest == 2 && moves < 2)))));
    *found = !is_per_column && end == first + 1 && are_groups(words + first, count - first) ? count
             : is_lone && !are_scores && moves == rest                                      ? count
                                                                                            : end;
    if (is_lone && *found < count && moves == rest)
        return error_set(
            error, "the last number may be a move or a score; join it to the moves, or drop it");
    return are_scores || *found == count || refuse_mixed(error);
}

/* Of a word of moves: 'c' for a cell, '1' or '9' for a few digits or many, and 'a', 'A' or 'z' for
 * a small letter, a capital or several. */
static char style_of(const char *word, size_t length) {
    if (cell_length(word)) return 'c';
    if (isdigit((unsigned char)*word))
        return length > 2 && strspn(word, TEXT_DIGITS) > 2 ? '9' : '1';
    return isalpha((unsigned char)word[1]) ? 'z' : isupper((unsigned char)*word) ? 'A' : 'a';
}

/* A game may go on in another style, as in "4 4 e c". One odd word at either end is data. */
static bool check_style(const RowWord *words, int count, Error *error) {
    char before = '\0';
    bool has_changed = false;
    for (int i = 0; i < count && !strchr("[(", *words->text); i++) {
        size_t number = movetext_number_length(words[i].text), length = (size_t)words[i].length;
        if (number == length || swap_length(words[i].text) || movetext_is_result(words[i].text))
            continue;
        char style = style_of(words[i].text + number, length - number);
        bool is_change = before && before != style && !(isdigit(before) && isdigit(style));
        bool is_pair = count == 2 && before == '1' && words[i].gap == ' ';
        if (before && ((is_change && (strchr("9z", before) || strchr("9z", style) ||
                                      ((i == 1 || i == count - 1) && !is_pair && !has_changed))) ||
                       (style == 'z' && words[i].gap != ' ' && count < 4)))
            return refuse_mixed(error);
        before = style;
        has_changed |= is_change;
    }
    return true;
}

/* Cuts off a comment and the gaps at the end, and takes out the quotes of CSV. */
static void tidy(char *row, bool keeps_quotes) {
    char *to = row;
    for (const char *from = text_skip_spaces(row); *from; from++) {
        if (*from == '#' && to > row && strchr(ROW_GAPS, to[-1])) break;
        if (*from != '"' || keeps_quotes) *to++ = *from;
    }
    while (to > row && strchr(ROW_GAPS, to[-1])) to--;
    *to = '\0';
}

bool row_read(char *row, bool is_lone, const TextDialect *dialect, Imported *position,
              Error *error) {
    if (!strpbrk(row, ROW_GAPS "\""))
        return !position || position_text_parse(position, row, NULL, dialect, error);
    char *close = *row == '"' ? strchr(row + 1, '"') : NULL;
    if (close && strpbrk(row, ROW_GAPS) && strpbrk(row, ROW_GAPS) < close &&
        text_holds_only(close, ROW_GAPS TEXT_DIGITS "\"+-."))
        *close = '\0', is_lone = true;
    bool is_fen = strchr(row, '/') != strrchr(row, '/') &&
                  strcspn(row, "=") >= strcspn(row, ROW_GAPS) && !strstr(row, "1/2-1/2") &&
                  !strstr(row, " moves ");
    tidy(row, *row != '"' && (is_fen || strchr(row, '[')));
    bool is_numbered = strstr(row, ". ") || strstr(row, ") ") ||
                       (strncmp(row, "1.", 2) == 0 && (row[2] != '0' || dialect->zero_based));
    RowWord words[MAX_WORDS];
    int count = 0, end = 0;
    for (const char *next = row; *next && count < MAX_WORDS;
         next = words[count].text + words[count].length, count++) {
        words[count] = read_word(next, is_numbered, dialect);
        /* A FEN's counters are its own. */
        if (is_fen && count && !words[count - 1].is_data && words[count].digits &&
            words[count].gap == ' ')
            words[count].is_data = false;
        /* Among listed columns, a swap stands where one of them would. */
        RowWord *word = &words[count];
        if (count && word[-1].is_moves && word->length == (int)swap_length(word->text) &&
            (word->text[word->length] || word[-1].digits == 1))
            *word = (RowWord){word->text, word->length,    word->gap_length, .digits = 1,
                              word->gap,  .is_data = true, .is_moves = true};
    }
    if (count == 0 || (words->gap_length && words->is_score))
        return error_set(error, "the position is missing: the first cell is empty");
    if (count == MAX_WORDS) return error_set(error, "the row has more words than any game");
    if (!find_end(words, count, is_numbered && !is_fen, is_lone, dialect, &end, error))
        return false;
    row[words[end - 1].text + words[end - 1].length - row] = '\0';
    if (!position) return check_style(words, end, error);
    return position_text_parse(position, row + words->gap_length, NULL, dialect, error) &&
           (position->form != GIVEN_AS_MOVES || check_style(words, end, error));
}
