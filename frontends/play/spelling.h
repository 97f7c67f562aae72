/* Guessing what a mistyped word was meant to be. */
#ifndef PLAY_SPELLING_H
#define PLAY_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

/* Whether the first `length` characters of `typed`, in any case, start `word`, or are `word` but
 * for a slip: a letter more, fewer or other, or two swapped. A long word may have two slips. */
bool spelling_is_near(const char *typed, size_t length, const char *word);

#endif
