#include "play/spelling.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { LONG_WORD = 6 };

static bool is_within(const char *typed, const char *end, const char *word, int slips) {
    while (typed < end && tolower((unsigned char)*typed) == *word) typed++, word++;
    if (typed == end || !*word) return (size_t)(end - typed) + strlen(word) <= (size_t)slips;
    if (slips-- == 0) return false;
    bool is_swap =
        typed + 1 < end && word[1] && strncasecmp(typed, (char[]){word[1], word[0]}, 2) == 0;
    return is_within(typed + 1, end, word, slips) || is_within(typed, end, word + 1, slips) ||
           is_within(typed + 1, end, word + 1, slips) ||
           (is_swap && is_within(typed + 2, end, word + 2, slips));
}

bool spelling_is_near(const char *typed, size_t length, const char *word) {
    return (length > 0 && strncasecmp(typed, word, length) == 0) ||
           is_within(typed, typed + length, word, strlen(word) < LONG_WORD ? 1 : 2);
}
