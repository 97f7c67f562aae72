#include "base/quote.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"

void quote_json(FILE *out, const char *text) {
    putc('"', out);
    while (*text) {
        int length = text_character_length(text);
        const char *run = text; /* of characters that stand for themselves, written in one go */
        while (*run >= ' ' && *run <= '~' && *run != '"' && *run != '\\') run++;
        if (run > text) length = (int)(run - text);
        if (length == 0)
            fputs("\\ufffd", out);
        else if (*text == '"' || *text == '\\')
            fprintf(out, "\\%c", *text);
        else if (iscntrl((unsigned char)*text))
            fprintf(out, "\\u%04x", (unsigned)*text);
        else
            fwrite(text, 1, (size_t)length, out);
        text += length ? length : 1;
    }
    putc('"', out);
}

void quote_html(FILE *out, const char *text) {
    for (; *text; text++)
        if (strchr("<>&\"'", *text))
            fprintf(out, "&#%d;", *text);
        else
            putc(*text, out);
}

void quote_csv(FILE *out, const char *text) {
    char first = text[strspn(text, TEXT_SPACES)];
    bool is_formula = first && strchr("=+-@", first);
    bool needs_quotes = strpbrk(text, "\",;\t\r\n");
    if (needs_quotes) putc('"', out);
    if (is_formula) putc('\'', out);
    for (; *text; text++) {
        if (*text == '"') putc('"', out);
        putc(*text, out);
    }
    if (needs_quotes) putc('"', out);
}
