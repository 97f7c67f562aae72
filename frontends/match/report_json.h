/* The results for programs. README.md lists the fields. */
#ifndef MATCH_REPORT_JSON_H
#define MATCH_REPORT_JSON_H

#include "match/tally.h"

/* Finds out before the match whether the file can be written, and leaves it as it is. */
bool report_json_check(const char *path, Error *error);

/* Replaces a regular file in one step. */
bool report_json_write(const Tally *tally, const char *path, Error *error);

#endif
