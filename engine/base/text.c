#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *text_skip_spaces(const char *text) { return text + strspn(text, TEXT_SPACES); }

bool text_holds_only(const char *text, const char *characters) {
    return !text[strspn(text, characters)];
}

char *text_trim(char *text) {
    text += strspn(text, TEXT_SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(TEXT_SPACES, text[length - 1])) length--;
    text[length] = '\0';
    return text;
}

char *text_take_word(char **text) {
    char *word = *text + strspn(*text, TEXT_SPACES), *end = word + strcspn(word, TEXT_SPACES);
    *text = end + strspn(end, TEXT_SPACES);
    *end = '\0';
    return word;
}

bool text_starts_with_word(const char *text, const char *word) {
    size_t length = strlen(word);
    return strncmp(text, word, length) == 0 && strchr(TEXT_SPACES, text[length]);
}

bool text_is_fence(const char *line) {
    line = text_skip_spaces(line);
    size_t marks = strspn(line, *line == '~' ? "~" : "`");
    return marks >= 3 && !strchr(line + marks, '`');
}

int text_index(const char *const *names, const char *text) {
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], text) == 0) return i;
    return -1;
}

int text_character_length(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    int lead = bytes[0];
    if (lead < 0x80) return 1;
    if (lead < 0xC2 || lead > 0xF4) return 0;
    /* The second byte tells overlong forms, surrogates and what lies past U+10FFFF. */
    int least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    if (bytes[1] < least || bytes[1] > most) return 0;
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (int i = 2; i < length; i++)
        if ((bytes[i] & 0xC0) != 0x80) return 0;
    return length;
}

/* Terminals also obey U+0080 to U+009F. */
static bool is_control(const unsigned char *character) {
    return iscntrl(character[0]) || (character[0] == 0xC2 && character[1] < 0xA0);
}

void text_make_printable(char *text) {
    while (*text) {
        int length = text_character_length(text);
        if (length > 0 && !is_control((const unsigned char *)text)) {
            text += length;
        } else {
            *text = *text == '\t' ? ' ' : '?';
            text++;
        }
    }
}

void text_copy_printable(char *to, size_t size, const char *text) {
    size_t length = strnlen(text, size - 1);
    memcpy(to, text, length);
    to[length] = '\0';
    text_make_printable(to);
}

bool text_to_integer(const char *text, const char *name, long long least, long long most,
                     long long *value, Error *error) {
    char *end;
    errno = 0;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || errno || number < least || number > most)
        return error_set(error, "%s must be a whole number from %lld to %lld, not '%.40s'", name,
                         least, most, text);
    *value = number;
    return true;
}

bool text_to_shard(const char *text, Shard *shard, Error *error) {
    char *end;
    long long number = strtoll(text, &end, 10);
    long long count = *end == '/' ? strtoll(end + 1, &end, 10) : 0;
    if (*end || number < 1 || number > count || count > INT_MAX)
        return error_set(error, "a shard is K/N with K from 1 to N, not '%.40s'", text);
    *shard = (Shard){(int)number - 1, (int)count};
    return true;
}
