#include "base/text.h"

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
