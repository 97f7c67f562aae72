/* Makes other people's text safe to print: valid UTF-8 that no terminal obeys. */
#ifndef BASE_PRINTABLE_H
#define BASE_PRINTABLE_H

#include <stddef.h>

/* The length in bytes of the UTF-8 character at `text`, or 0 if it is malformed. */
int text_character_length(const char *text);

/* Turns tabs into spaces, and other control characters and malformed UTF-8 into '?', in place. */
void text_make_printable(char *text);

/* Copies what fits in `size` bytes, and makes it printable: the cut may fall inside a character. */
void text_copy_printable(char *to, size_t size, const char *text);

#endif
