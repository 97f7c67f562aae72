/* Breaking text into lines. */
#ifndef PLAY_SCREEN_WRAP_H
#define PLAY_SCREEN_WRAP_H

#include <string.h>

/* Returns the length of the first line, of at most `width` bytes, and moves `*text` to the next. */
static inline int wrap_take_line(const char **text, int width) {
    const char *line = *text;
    int length = (int)strcspn(line, "\n");
    if (length > width) {
        for (length = width; length > 0 && line[length] != ' ';) length--;
        if (length == 0) /* a word that is too long is cut between UTF-8 characters */
            for (length = width; length > 1 && (line[length] & 0xC0) == 0x80;) length--;
    }
    *text += length + (line[length] == '\n' ? 1 : strspn(line + length, " "));
    return length;
}

#endif
