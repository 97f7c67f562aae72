#include "import/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define GAPS TEXT_SPACES ",:"

static bool is_quote(char character) { return character == '"' || character == '\''; }

static bool scan_bracket(JsonScan *scan, char character, Error *error) {
    const char *opener = strchr(OPENERS, character);
    if (opener && scan->depth == MAX_JSON_DEPTH)
        return error_set(error, "the brackets are nested over %d deep", MAX_JSON_DEPTH);
    if (opener) scan->closers[scan->depth++] = CLOSERS[opener - OPENERS];
    return !strchr(CLOSERS, character) ||
           (scan->depth > 0 && scan->closers[--scan->depth] == character) ||
           error_set(error, "a '%c' closes another kind of bracket", character);
}

const char *json_scan(JsonScan *scan, const char *text, Error *error) {
    for (; *text; text++) {
        bool is_escaped = scan->quote && scan->previous == '\\';
        if (scan->quote)
            scan->quote = *text == scan->quote && !is_escaped ? '\0' : scan->quote;
        else if (is_quote(*text) && !isalnum((unsigned char)scan->previous))
            scan->quote = *text;
        else if (!scan_bracket(scan, *text, error))
            return NULL;
        scan->previous = is_escaped ? ' ' : *text;
        if (!isspace((unsigned char)*text)) scan->last = *text;
        if (scan->depth == 0 && !scan->quote && !isalnum((unsigned char)*text) && *text != '.')
            return text + 1;
    }
    return text;
}

const char *json_end(const char *value) {
    const char *end = value;
    while (*end && !strchr(GAPS OPENERS CLOSERS, *end) &&
           !(is_quote(*end) && (end == value || !isalnum((unsigned char)end[-1]))))
        end++;
    if (end > value && *end != '(') return end;
    /* A word with brackets, such as array([1]), is one value. */
    end = json_scan(&(JsonScan){0}, end, &(Error){0});
    return end ? end : strchr(value, '\0');
}

static const char *value_at(const char *text) {
    text += strspn(text, GAPS);
    return strchr(CLOSERS, *text) ? NULL : text;
}

const char *json_first(const char *value) {
    return value && strchr(OPENERS, *value) ? value_at(value + 1) : NULL;
}

const char *json_next(const char *value) { return value ? value_at(json_end(value)) : NULL; }

const char *json_member(const char *object, const char *name) {
    size_t length = strlen(name);
    for (const char *key = json_is_object(object) ? json_first(object) : NULL; key;
         key = json_next(json_next(key)))
        if (strncasecmp(key + is_quote(*key), name, length) == 0 &&
            json_end(key) == key + length + (is_quote(*key) ? 2 : 0))
            return json_next(key);
    return NULL;
}

/* Writes the escape at `*text` as UTF-8, which is no longer, and moves to its last character. */
static size_t unescape(char *to, const char **text) {
    static const char LETTERS[] = "ntr", MEANINGS[] = "\n\t\n";
    const char *letter = strchr(LETTERS, *++*text);
    *to = letter ? MEANINGS[letter - LETTERS] : **text;
    long code = 0;
    /* A second escape follows the first half of a character such as an emoji. */
    for (int half = 0;
         half < 2 && **text == 'u' && strspn(*text + 1, TEXT_DIGITS "abcdefABCDEF") >= 4; half++) {
        long unit =
            strtol((char[]){(*text)[1], (*text)[2], (*text)[3], (*text)[4], '\0'}, NULL, 16);
        code = half ? 0x10000 + (code & 0x3FF) * 0x400 + (unit & 0x3FF) : unit;
        *text += 4;
        if (code >> 10 == 0xD800 >> 10 && strncmp(*text + 1, "\\u", 2) == 0) *text += 2;
    }
    if (code == 0) return 1;
    size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--, code >>= 6) to[i] = (char)(0x80 | (code & 0x3F));
    *to = (char)(length == 1 ? code : code | 0xF00 >> length);
    return length;
}

char *json_copy(char *to, size_t size, const char *value) {
    const char *end = json_end(value);
    bool is_string = is_quote(*value), fits = (size_t)(end - value) < size;
    if (!fits) end = value + size - 1;
    for (value += is_string; value < end - is_string; value++)
        if (fits && *value == '\\' && value + 1 < end)
            to += unescape(to, &value);
        else
            *to++ = *value;
    *to = '\0';
    return to;
}
