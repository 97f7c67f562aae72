#include "notation/spreadsheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

/* A double holds 16 digits exactly, unless the first is a 9. Spreadsheets keep 15. */
enum { KEPT_DIGITS = 15, EXACT_DIGITS = 16 };

bool spreadsheet_is_error(const char *text) {
    static const char *const ERRORS[] = {"#N/A", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#DIV/0!"};
    for (size_t i = 0; *text == '#' && i < sizeof ERRORS / sizeof *ERRORS; i++)
        if (strncmp(text, ERRORS[i], strlen(ERRORS[i])) == 0) return true;
    return false;
}

/* On a board that has a column n, "nan" and "inf" are games. */
static bool is_missing(const char *text, Geometry geometry) {
    static const char *const NAMES[] = {"n/a", "<NA>", "null", "None", "-",
                                        "NaN", "NA",   "inf",  NULL};
    return strnlen(text, sizeof "<NA>") < sizeof "<NA>" && text_index(NAMES, text) >= 0 &&
           (geometry.width <= 'n' - 'a' || !text_holds_only(text, "NAnaif") ||
            strcmp(text, "NaN") == 0);
}

static void keep_digits(char *text, const char *end) {
    char *to = text;
    for (; text < end; text++)
        if (isdigit((unsigned char)*text)) *to++ = *text;
    *to = '\0';
}

static bool refuse_rounded(const char *text, Error *error) {
    return error_set(error,
                     "a spreadsheet has rounded the moves to the number %.40s; enter them again in "
                     "a column formatted as text",
                     text);
}

/* "4.453E+03" still has all its digits, and "4.45E+15" has not. The point may be a comma. */
static bool restore_exponent(char *text, const char *exponent, bool zero_based, Error *error) {
    char *end;
    unsigned long digits = strtoul(exponent + strlen("E+"), &end, 10) + 1;
    bool is_whole = !*end && digits > 0 && digits <= KEPT_DIGITS &&
                    (size_t)(exponent - text) > digits && strchr(".,", text[1]) &&
                    strspn(text + 2, "123456789") == digits - 1 &&
                    text + 1 + digits + strspn(text + 1 + digits, "0") == exponent;
    if (!is_whole || zero_based) return refuse_rounded(text, error);
    keep_digits(text, text + 1 + digits);
    return true;
}

/* "4453.0", or "4453,00" where the comma is the decimal point. */
static bool restore_decimal(char *text, size_t digits, bool zero_based, Error *error) {
    if (zero_based || digits > EXACT_DIGITS || (digits == EXACT_DIGITS && *text == '9'))
        return error_set(
            error, "the moves were saved as the decimal number %.40s, which %s; save them as text",
            text, zero_based ? "drops any leading 0" : "cannot hold so many digits");
    text[digits] = '\0';
    return true;
}

/* ".744.515", or the same with no-break spaces. Commas and spaces part moves anyway. */
static bool is_thousands(const char *text) {
    for (size_t gap; *text; text += gap + 3) {
        gap = *text == '.'                            ? 1
              : strncmp(text, "\xC2\xA0", 2) == 0     ? 2
              : strncmp(text, "\xE2\x80\xAF", 3) == 0 ? 3
                                                      : 0;
        if (!gap || strspn(text + gap, TEXT_DIGITS) != 3) return false;
    }
    return true;
}

static bool restore_number(char *text, bool zero_based, Error *error) {
    size_t digits = strspn(text, TEXT_DIGITS);
    const char *rest = text + digits, *exponent = rest + strspn(rest, TEXT_DIGITS ".,");
    if (strncasecmp(exponent, "E+", 2) == 0)
        return restore_exponent(text, exponent, zero_based, error);
    if (!zero_based && digits > KEPT_DIGITS && strspn(text, "123456789") == KEPT_DIGITS &&
        text_holds_only(text + KEPT_DIGITS, "0."))
        return refuse_rounded(text, error);
    if (!*rest) return true;

    bool is_move_number = digits == 1 && (zero_based || !rest[1]);
    bool has_point =
        *rest == '.' ? !is_move_number : *rest == ',' && rest[1] && digits > 1 && !zero_based;
    if (has_point && text_holds_only(rest + 1, "0"))
        return restore_decimal(text, digits, zero_based, error);
    if (digits > 3 || zero_based || !is_thousands(rest)) return true;
    if (strncmp(text, "1.", 2) == 0 && strlen(text) == strlen("1.445"))
        return error_set(error, "the 1 of %s may be a move or a move number; leave out the point",
                         text);
    keep_digits(text, strchr(text, '\0'));
    return true;
}

bool spreadsheet_restore(char *text, const TextDialect *dialect, Error *error) {
    /* ="4453" is a way to keep it text. */
    if (*text == '=' && text[1] && text_holds_only(text + 1, TEXT_DIGITS))
        keep_digits(text, strchr(text, '\0'));
    if (isdigit((unsigned char)*text)) return restore_number(text, dialect->zero_based, error);
    if (spreadsheet_is_error(text))
        return error_set(error, "a spreadsheet has put the error %.40s in place of the position",
                         text);
    return !is_missing(text, dialect->geometry) ||
           error_set(error, "the position is missing: its cell holds '%s'", text);
}
