#include "notation/loose_row.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "notation/grid_line.h"
#include "notation/movetext.h"
#include "notation/notation.h"
#include "notation/table.h"

#define DELIMITERS ROW_DELIMITERS "\n"
#define UNKNOWN "unknown"
#define GAPS DELIMITERS " "

enum { MAX_WORDS = 4 * MAX_CELLS, FULL_COLUMN_SCORE = -1000, ENOUGH_HINTS = 2 };

typedef struct {
    const char *text;
    size_t length;
    bool starts_cell; /* more than spaces come before it */
} Word;

typedef struct {
    Geometry geometry;
    bool zero_based;
    int count;
    Word words[MAX_WORDS];
} Row;

/* Returns false if there are more words than any position has. */
static bool split(Row *row, const char *text, const TextDialect *dialect) {
    row->geometry = dialect->geometry;
    row->zero_based = dialect->zero_based;
    bool starts_cell = false;
    for (row->count = 0; *text && row->count < MAX_WORDS;) {
        const char *start = text;
        while (isalnum((unsigned char)*text) || (*text != ' ' && !strchr(DELIMITERS, *text)))
            text++;
        if (text > start)
            row->words[row->count++] = (Word){start, (size_t)(text - start), starts_cell};
        starts_cell = text == start && (starts_cell || *text != ' ');
        text += text == start;
    }
    return !*text;
}

static const char *end_of(Word word) { return word.text + word.length; }
static bool is_digits(Word word) { return strspn(word.text, TEXT_DIGITS) == word.length; }
static bool is_move_number(Word word) { return movetext_number_length(word.text) == word.length; }

/* "2", "-2", "unknown" or, from a spreadsheet, "2.0". */
static bool is_number(Word word) {
    const char *text = word.text + (*word.text == '-' || *word.text == '+');
    size_t digits = strspn(text, TEXT_DIGITS);
    if (digits && text[digits] == '.') digits += 1 + strspn(text + digits + 1, "0");
    return (digits && text + digits == end_of(word)) ||
           (word.length == strlen(UNKNOWN) && strncmp(word.text, UNKNOWN, word.length) == 0);
}

/* A number that cannot be moves. */
static bool is_signed(Word word) { return is_number(word) && !isdigit((unsigned char)*word.text); }

static bool is_score(const Row *row, Word word) {
    double value = strtod(word.text, NULL), most = geometry_cells(row->geometry) / 2.0 + 1;
    return is_number(word) && ((-most <= value && value <= most) || value == FULL_COLUMN_SCORE);
}

static size_t count_moves(const Row *row, Word word) {
    return row->geometry.width > WIDEST_PACKED_BOARD && is_digits(word) ? 1 : word.length;
}

static bool is_columns(const Row *row, Word word) {
    int first = !row->zero_based, last = first + row->geometry.width - 1;
    if (!is_digits(word)) return false;
    if (count_moves(row, word) == 1)
        return strtod(word.text, NULL) >= first && strtod(word.text, NULL) <= last;
    for (size_t i = 0; i < word.length; i++)
        if (word.text[i] - '0' < first || word.text[i] - '0' > last) return false;
    return true;
}

static int count_cell_starts(const Row *row, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) count += row->words[i].starts_cell;
    return count;
}

static bool is_flat_board(const Row *row, int words) {
    const Word *last = &row->words[words - 1];
    if (words != 1 && words != geometry_cells(row->geometry)) return false;
    if (words == 1 && last->length < (size_t)geometry_cells(row->geometry)) return false;
    GridRow cells = grid_row_split(row->words->text, (size_t)(end_of(*last) - row->words->text), 0);
    return cells.strays == 0 && cells.width == geometry_cells(row->geometry);
}

/* Whether the form of the first `words` shows that no number after them is a move. */
static bool is_complete(const Row *row, int words) {
    Word last = row->words[words - 1];
    if (is_move_number(last) || is_signed(last)) return false;
    if (words == 1) return !is_digits(last) || count_moves(row, last) > 1;
    if (strchr("])}*", last.text[last.length - 1]) || movetext_is_result(last.text)) return true;
    int cell_starts = count_cell_starts(row, 1, words), numbers = 0;
    bool changes_gap = cell_starts == (row->words[words].starts_cell ? 0 : words - 1);
    if (changes_gap) return true;
    for (int i = 0; i < words; i++) {
        const char *move = row->words[i].text + movetext_number_length(row->words[i].text);
        numbers += isdigit((unsigned char)*move) != 0; /* a FEN too, as counters follow it */
    }
    return numbers == 0;
}

/* With -a, `solve` prints a score for each column, and in CSV the best one too. */
static bool ends_in_column_scores(const Row *row, int count) {
    int words = row->count - count, signs = 0, pairs = 0;
    if (words < 1) return false;
    for (int i = words; i < row->count; i++) {
        if (!is_score(row, row->words[i])) return false;
        signs += i < row->count - 1 && is_signed(row->words[i]);
        pairs += count_moves(row, row->words[i]) == 2 && is_columns(row, row->words[i]);
    }
    if (pairs >= count - 1 && row->words->length == 2) return false; /* "44 11 12 ..." is a game */
    if (count > row->geometry.width)
        return row->words[words].starts_cell && is_complete(row, words);
    return is_complete(row, words) ||
           (signs > 0 && !row->words[words].starts_cell && !is_signed(row->words[words - 1]));
}

static bool ends_in_score(const Row *row, const Evidence *evidence) {
    int words = row->count - 1;
    Word last = row->words[words];
    if (!is_number(last)) return false;
    if (evidence->has_scores || is_signed(last)) return true;
    if (is_flat_board(row, words))
        return !strchr("012", *last.text) || last.length > 1 || is_complete(row, words);
    if (words == 1 && !is_score(row, last) && is_columns(row, last)) /* "12,3445" */
        return evidence->has_counts && !evidence->has_bare_row &&
               last.length <= row->words->length && is_complete(row, words);
    return is_complete(row, words) ||
           (words == 1 && evidence->last_had_score && !is_move_number(*row->words));
}

static bool refuse_last_number(const char *why, Error *error) {
    return error_set(error,
                     "the last number may be a move or a score, as %s; put the header 'moves "
                     "score' above the list, or write the moves as letters",
                     why);
}

static bool holds_sure_score(const Row *row, int from, int to) {
    for (int i = from; i < to; i++)
        if (is_score(row, row->words[i]) && !is_move_number(row->words[i]) &&
            !(count_moves(row, row->words[i]) == 1 && is_columns(row, row->words[i])))
            return true;
    return false;
}

static int count_plain_scores(const Row *row, const Evidence *evidence) {
    int width = row->geometry.width;
    for (int scores = width + 1; scores >= width && !evidence->has_scores; scores--)
        if (ends_in_column_scores(row, scores)) return scores;
    return ends_in_score(row, evidence);
}

/* As "4 4 5 2" and "1. 4 4 2. 5 -2": nothing but its value could show that the last is a score. */
static bool lists_numbers(const Row *row) {
    for (int i = 0; i < row->count; i++)
        if (!is_number(row->words[i])) return false;
    return (is_move_number(*row->words) || count_moves(row, *row->words) == 1) &&
           !is_signed(row->words[1]) &&
           row->words[1].starts_cell == row->words[row->count - 1].starts_cell;
}

static void survey_list(Evidence *evidence, const Row *row) {
    int count = row->count, width = row->geometry.width;
    for (int i = 2; i < count; i++) {
        evidence->has_signed_list |= is_signed(row->words[i]);
        evidence->has_several_scores |= is_signed(row->words[i]) && i < count - 1;
    }
    double last = strtod(row->words[count - 1].text, NULL);
    evidence->lists++;
    evidence->weak_lists += count > 2 && last <= 1;
    if (holds_sure_score(row, count - 1, count)) evidence->strays += last > width + 2 ? 2 : 1;
}

void loose_row_survey(Evidence *evidence, const char *line, const TextDialect *dialect) {
    line = text_skip_spaces(line);
    if (evidence->has_bare_row || *line == '#' || strncmp(line, "// ", 3) == 0 ||
        text_is_fence(line))
        return;
    Row row;
    if (!split(&row, line, dialect)) return;
    for (int i = 1; i < row.count; i++)
        if (*row.words[i].text == '#') row.count = i;
    if (row.count == 0) return;
    Word last = row.words[row.count - 1];
    evidence->gaps[last.starts_cell] = true;
    if (row.count > 1 && text_starts_with_word(last.text, "error")) {
        evidence->scored += ENOUGH_HINTS; /* only `solve` writes that */
    } else if (row.count == 1 || !is_number(last) || is_flat_board(&row, row.count) ||
               evidence->gaps[!last.starts_cell]) {
        evidence->has_bare_row = true;
    } else if (lists_numbers(&row)) {
        survey_list(evidence, &row);
    } else {
        int scores = count_plain_scores(&row, &(Evidence){0});
        evidence->scored += scores > 0;
        evidence->has_several_scores |= scores > 1;
        evidence->has_counts |= row.count == 2 && scores && !is_score(&row, last);
    }
}

/* What a few slips in a list of games, or chance, would not explain. */
static bool hints_at_scores(const Evidence *evidence) {
    enum { RAREST_STRAYS = 4, LONG_RUN = 8 };
    return (evidence->strays > 0 && evidence->strays + evidence->scored >= ENOUGH_HINTS &&
            RAREST_STRAYS * evidence->strays >= evidence->lists) ||
           (evidence->lists >= LONG_RUN && evidence->weak_lists == evidence->lists);
}

/* Whether the numbers are evenly spaced but for the last. They may be aligned at either end. */
static bool sets_last_apart(const Row *row) {
    const Word *words = row->words;
    int last = row->count - 1;
    ptrdiff_t gap = words[1].text - end_of(*words);
    for (int i = 2; i <= last; i++)
        if (words[i].text - end_of(words[i - 1]) != gap)
            return i == last && last > 2 && !words[i].starts_cell &&
                   words[i].length == words[i - 1].length && words[i].length == words->length;
    return false;
}

/* For a row that lists numbers, where `scores` is what its own signs show. */
static bool weigh_evidence(const Row *row, const Evidence *evidence, int *scores, Error *error) {
    static const char WHY[] = "other rows end in scores";
    int width = row->geometry.width, count = row->count;
    if (evidence->has_bare_row || (*scores && count == 2)) return true;
    if (!evidence->has_signed_list && evidence->scored < ENOUGH_HINTS)
        return !hints_at_scores(evidence) || holds_sure_score(row, 0, count) ||
               refuse_last_number(WHY, error);
    /* In CSV the best score may follow those of the columns, so their number is open. */
    if (evidence->has_several_scores && row->words[1].starts_cell)
        return refuse_last_number(WHY, error);
    *scores = evidence->has_several_scores && count > width ? width : 1;
    return holds_sure_score(row, count - *scores, count - (*scores > 1)) ||
           refuse_last_number(WHY, error);
}

static bool count_scores(const Row *row, const Evidence *evidence, int *scores, Error *error) {
    int count = row->count;
    *scores = 0;
    if (count < 2 || is_flat_board(row, count)) return true;
    *scores = count_plain_scores(row, evidence);
    if (evidence->has_scores) return true;
    if (lists_numbers(row) && !(*scores && is_complete(row, count - 1))) {
        if (!weigh_evidence(row, evidence, scores, error)) return false;
        if (!*scores && sets_last_apart(row))
            return refuse_last_number("another gap comes before it", error);
    }
    Word last = row->words[count - 1];
    bool is_third_move = count > 4 && is_move_number(row->words[count - 4]) && is_digits(last) &&
                         is_digits(row->words[count - 2]) && is_digits(row->words[count - 3]);
    return *scores || !is_third_move || refuse_last_number("two moves come before it", error);
}

/* A # starts one, unless it is in quotes, in an address or, as in #N/A, the start of the row. */
static size_t length_before_comment(const char *row) {
    size_t start = strspn(row, GAPS), length = start;
    for (bool quoted = false; row[length]; quoted ^= row[length++] == '"') {
        if (row[length] != '#' || quoted || length == start) continue;
        if (strchr(GAPS, row[length - 1]) || !strchr(row + length, '=') ||
            !memchr(row, '.', length))
            break;
    }
    return length;
}

/* The length of the row's first cell if that is in quotes, which then hold the whole position. */
static size_t quoted_length(const char *row) {
    const char *opening = strchr(row, '"'), *closing = opening ? strchr(opening + 1, '"') : NULL;
    return closing ? (size_t)(closing - opening - 1) : 0;
}

bool loose_row_take_position(Evidence *evidence, const char *line, const TextDialect *dialect,
                             char *text, Error *error) {
    table_copy_bare(text, line, length_before_comment(line));
    Row row;
    int scores = 0;
    if (split(&row, text, dialect) && !count_scores(&row, evidence, &scores, error)) return false;
    if (row.count == 1 && strchr(",;", *line) && is_score(&row, *row.words) &&
        (evidence->last_had_score || is_signed(*row.words)))
        return error_set(error, "the position is missing before its score");
    size_t quoted = quoted_length(line);
    for (int i = row.count - 1; quoted > 1 && i > 0 && is_number(row.words[i]); i--)
        if (end_of(row.words[i - 1]) == text + quoted) scores = row.count - i;
    evidence->last_had_score = scores > 0;
    if (scores) text[end_of(row.words[row.count - scores - 1]) - text] = '\0';
    return true;
}

typedef enum { OTHER, DIGITS, LETTERS, CAPITALS, CELLS } Style;

static Style style_of(const Row *row, Word word) {
    if (word.length == 1 && isdigit((unsigned char)*word.text)) return DIGITS;
    if (cell_length(word.text)) return CELLS;
    if (is_digits(word)) return DIGITS;
    for (size_t i = 0; i < word.length; i++)
        if (!isalpha((unsigned char)word.text[i]) ||
            tolower((unsigned char)word.text[i]) - 'a' >= row->geometry.width)
            return OTHER;
    return isupper((unsigned char)*word.text) ? CAPITALS : LETTERS;
}

/* Whether the words from `first` on can only be more moves, as in "4 4 e c" and "4 d". */
static bool goes_on_in_letters(const Row *row, int first) {
    Style style = style_of(row, row->words[first]);
    for (int i = 0; i < row->count; i++)
        if ((count_moves(row, row->words[i]) > 1 && style_of(row, row->words[i]) != CELLS) ||
            (i > 0 && row->words[i].starts_cell != row->words[1].starts_cell))
            return false;
    return (style == LETTERS || style == CELLS) &&
           (first < row->count - 1 || (first == 1 && !row->words[1].starts_cell));
}

/* A game that changes its style once, as "3 4 4 5 D" does, has probably ended there. */
static bool changes_style(const Row *row) {
    Style before = OTHER;
    int changes = 0, place = 0;
    for (int i = 0; i < row->count; i++) {
        Style style = style_of(row, row->words[i]);
        if (style == OTHER) continue;
        if (before == CAPITALS && style == LETTERS) return false; /* as a phone types it */
        if (before != OTHER && style != before) {
            changes++;
            place = i;
        }
        before = style;
    }
    return changes == 1 && !goes_on_in_letters(row, place);
}

/* Packed moves may stand in groups of one length, as in "2267 4451 53". With commas, up to three
 * may as well be an id, a game and a score. */
static bool has_uneven_groups(const Row *row) {
    size_t size = count_moves(row, *row->words);
    bool is_uneven = false;
    for (int i = 0; i < row->count; i++) {
        Style style = style_of(row, row->words[i]);
        if (style == OTHER || style == CELLS) return false;
        size_t moves = count_moves(row, row->words[i]);
        is_uneven |= moves > size || (moves < size && i < row->count - 1) ||
                     (size > 1 && row->words[i].starts_cell &&
                      (row->count <= 3 || (size > 2 && moves < size)));
    }
    return is_uneven || (size > 1 && row->count == 2 && is_digits(*row->words));
}

bool loose_row_check_style(const char *line, const char *text, const TextDialect *dialect,
                           Error *error) {
    Row row;
    const char *moves = strstr(text, " moves "); /* after a FEN */
    if (text_holds_only(text, TEXT_DIGITS) || !split(&row, moves ? moves : text, dialect) ||
        row.count < 2)
        return true;
    bool is_one_value = quoted_length(line) == strlen(text) && !strchr(text, '\n');
    return (!changes_style(&row) && (is_one_value || !has_uneven_groups(&row))) ||
           error_set(
               error,
               "the row seems to hold more than a game, as its words are not in one "
               "style; name its columns in a header, such as 'moves,result', or join its moves");
}
