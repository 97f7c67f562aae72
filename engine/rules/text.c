#include "rules/text.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

char *text_trim(char *text) {
    text += strspn(text, TEXT_SPACES);
    size_t length = strlen(text);
    while (length > 0 && strchr(TEXT_SPACES, text[length - 1])) length--;
    text[length] = '\0';
    return text;
}

void text_make_printable(char *text) {
    for (; *text; text++)
        if (iscntrl((unsigned char)*text)) *text = *text == '\t' ? ' ' : '?';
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
