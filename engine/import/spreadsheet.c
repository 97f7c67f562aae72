#include "import/spreadsheet.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LIST_GAPS TEXT_SPACES ",;[]()\"'"

/* A double holds 16 digits exactly, unless the first is a 9. Spreadsheets keep 15. */
enum { KEPT_DIGITS = 15, EXACT_DIGITS = 16 };

bool spreadsheet_is_error(const char *text) {
    size_t length = strspn(text, "#/0ADEFILMNRUV");
    return *text == '#' && length > 3 &&
           (strchr("!?", text[length] | !text[length]) || strncmp(text, "#N/A", 4) == 0);
}

bool spreadsheet_is_missing(const char *text) {
    static const char *const NAMES[] = {"n/a", "<NA>", "null", "None", "-",
                                        "NaN", "NA",   "inf",  NULL};
    return text_index(NAMES, text) >= 0 || spreadsheet_is_error(text);
}

static bool keep_digits(char *text) {
    char *to = text;
    for (; *text; text++)
        if (isdigit((unsigned char)*text)) *to++ = *text;
    *to = '\0';
    return true;
}

static bool refuse_rounded(const char *text, Error *error) {
    return error_set(error,
                     "a spreadsheet has rounded the moves to the number %.40s; enter them "
                     "again in a column formatted as text",
                     text);
}

/* "4.453E+03" still has all its digits. "4.45E+03" has a 0 in place of one. */
static bool restore_exponent(char *text, bool zero_based, Error *error) {
    char number[48], *end;
    snprintf(number, sizeof number, "%s", text);
    if (number[1] == ',') number[1] = '.';
    double value = strtod(number, &end);
    int length = snprintf(number, sizeof number, "%.15g", *end ? 0 : value);
    if (zero_based || !text_holds_only(number, "123456789") || (size_t)length > strlen(text))
        return refuse_rounded(text, error);
    return memcpy(text, number, (size_t)length + 1);
}

/* ".744.515", or the same with no-break spaces. Commas and spaces part moves anyway. */
static bool is_thousands(const char *text) {
    for (size_t gap; *text; text += gap + 3) {
        gap = *text == '.' ? 1 : strspn(text, "\xC2\xA0\xE2\x80\xAF");
        if (!gap || strspn(text + gap, TEXT_DIGITS) != 3) return false;
    }
    return true;
}

/* In brackets, or if every word has a point, "1.0" is a column and no move number. */
static bool restore_list(char *text, Error *error) {
    bool is_bracketed = strchr("[(", *text);
    char whole[4 * MAX_CELLS], *to = whole, *end;
    for (const char *word = text; *word;) {
        size_t length = strcspn(word, LIST_GAPS), gap = strspn(word + length, LIST_GAPS);
        double value = strtod(word, &end);
        bool is_float = memchr(word, '.', length) && length > 1 && end == word + length;
        if ((!is_float && !is_bracketed) ||
            to + gap + (is_float ? 4 : length) >= whole + sizeof whole)
            return true;
        if (is_float && (value < -1 || value > MAX_SIDE || value != (int)value))
            return !is_bracketed ||
                   error_set(error, "'%.*s' is not a move or a cell", (int)length, word);
        to = is_float ? to + sprintf(to, "%d", (int)value) : stpncpy(to, word, length);
        to = stpncpy(to, word + length, gap);
        word += length + gap;
    }
    if ((size_t)(to - whole) <= strlen(text)) *stpncpy(text, whole, (size_t)(to - whole)) = '\0';
    return true;
}

bool spreadsheet_restore(char *text, bool zero_based, Error *error) {
    if (*text == '=' && text[1] && text_holds_only(text + 1, TEXT_DIGITS "\"")) /* keeps it text */
        return keep_digits(text);
    size_t digits = strspn(text, TEXT_DIGITS);
    const char *rest = text + digits, *exponent = rest + strspn(rest, TEXT_DIGITS ".,");
    if (!zero_based && digits > KEPT_DIGITS && strspn(text, "123456789") == KEPT_DIGITS &&
        text_holds_only(text + KEPT_DIGITS, "0."))
        return refuse_rounded(text, error);
    if (!*rest) return true;
    if (digits == 1 && toupper((unsigned char)*exponent) == 'E' && exponent[1] == '+' &&
        text_holds_only(exponent + 2, TEXT_DIGITS))
        return restore_exponent(text, zero_based, error);
    bool has_point = *rest == '.' || (*rest == ',' && rest[1] && digits > 1 && !zero_based);
    if (digits && has_point && text_holds_only(rest + 1, "0")) {
        if (zero_based || digits > EXACT_DIGITS || (digits == EXACT_DIGITS && *text == '9'))
            return error_set(error,
                             "the moves were saved as the decimal number %.40s, which %s; "
                             "save them as text",
                             text,
                             zero_based ? "drops any leading 0" : "cannot hold so many digits");
        text[digits] = '\0';
    } else if (digits && digits <= 3 && !zero_based && is_thousands(rest)) {
        if (strncmp(text, "1.", 2) == 0 && strlen(text) == strlen("1.445"))
            return error_set(
                error, "the 1 of %s may be a move or a move number; leave out the point", text);
        keep_digits(text);
    }
    return !strchr(text, '.') || restore_list(text, error);
}
