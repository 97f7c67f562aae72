/* The results as one page, which needs no other file. Without a path, none of this does anything.
 */
#ifndef MATCH_REPORT_HTML_H
#define MATCH_REPORT_HTML_H

#include "match/gallery.h"
#include "match/totals.h"

typedef struct {
    const char *path;
    Microseconds due; /* when it is next refreshed */
    Gallery gallery;
} HtmlReport;

/* `report` must be all zero, and `path` may be NULL. Fails if the file could not be written. */
bool report_html_open(HtmlReport *report, const char *path, Error *error);

void report_html_add(HtmlReport *report, const GameRecord *record);

/* Replaces the file, whole or not at all. */
bool report_html_write(HtmlReport *report, const Totals *totals, Error *error);

/* The same while games go on, but so seldom that it costs them next to nothing. */
bool report_html_refresh(HtmlReport *report, const Totals *totals, Error *error);

#endif
