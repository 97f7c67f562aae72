/* The handling of typed text that every program needs. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stddef.h>

#include "base/error.h"
#include "base/printable.h"

#define TEXT_SPACES " \t\r\n"
#define TEXT_DIGITS "0123456789"

const char *text_skip_spaces(const char *text);

/* Whether every character is one of these. */
bool text_holds_only(const char *text, const char *characters);

/* Cuts white space off both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Ends the first word of `*text` in place and returns it, empty if there is none. Moves `*text` on
 * to the next word. */
char *text_take_word(char **text);

bool text_starts_with_word(const char *text, const char *word);

/* Whether the line opens or closes a block of code in Markdown. */
bool text_is_fence(const char *line);

/* Finds `text`, in any case, in a list that ends with NULL. Returns -1 if it is not there. */
int text_index(const char *const *names, const char *text);

/* Reads all of `text` as a decimal number from `least` to `most`; `name` is for the error. */
bool text_to_integer(const char *text, const char *name, long long least, long long most,
                     long long *value, Error *error);

/* One share of a job that is split N ways. */
typedef struct {
    int index; /* from 0 */
    int count;
} Shard;

/* Where a shard begins and ends, if each takes a stretch of neighbours out of `total` items. */
static inline long long shard_begin(Shard shard, long long total) {
    return total * shard.index / shard.count;
}

static inline long long shard_end(Shard shard, long long total) {
    return total * (shard.index + 1) / shard.count;
}

/* Reads "K/N", where K runs from 1 to N. */
bool text_to_shard(const char *text, Shard *shard, Error *error);

#endif
