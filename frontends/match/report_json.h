/* The results for programs. formats.md lists the fields. */
#ifndef MATCH_REPORT_JSON_H
#define MATCH_REPORT_JSON_H

#include <stdio.h>

#include "match/totals.h"

/* Replaces a regular file in one step. */
bool report_json_write(const Totals *totals, const char *path, Error *error);

/* The members "forfeits" and, if it is judged, "moves" of an engine, each after a comma. */
void report_json_print_faults(FILE *out, const Standing *standing, bool is_judged);

#endif
