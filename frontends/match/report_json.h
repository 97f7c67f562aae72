/* The results for programs. formats.md lists the fields. */
#ifndef MATCH_REPORT_JSON_H
#define MATCH_REPORT_JSON_H

#include "match/tally.h"

/* Replaces a regular file in one step. */
bool report_json_write(const Tally *tally, const char *path, Error *error);

#endif
