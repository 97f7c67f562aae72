/* The results for people. */
#ifndef MATCH_REPORT_H
#define MATCH_REPORT_H

#include "match/totals.h"

/* Prints the tables to standard output. */
void report_print(const Totals *totals);

#endif
