#include "base/printable.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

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
