/* The results for programs. formats.md lists the fields. */
#ifndef MATCH_REPORT_JSON_H
#define MATCH_REPORT_JSON_H

#include "match/totals.h"

/* Replaces a regular file in one step. */
bool report_json_write(const Totals *totals, const char *path, Error *error);

#endif
