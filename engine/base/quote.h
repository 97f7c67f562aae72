/* Writes other people's text into a data format so that it stays text. */
#ifndef BASE_QUOTE_H
#define BASE_QUOTE_H

#include <stdio.h>

/* A JSON string, with its quotation marks. Malformed UTF-8 becomes U+FFFD. */
void quote_json(FILE *out, const char *text);

/* Text or the value of an attribute in HTML, without quotation marks around it. */
void quote_html(FILE *out, const char *text);

/* A CSV cell, in quotation marks where it needs them. Text that a spreadsheet would run as a
 * formula gets an apostrophe in front, so write numbers directly. */
void quote_csv(FILE *out, const char *text);

#endif
