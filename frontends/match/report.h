/* The results for people. */
#ifndef MATCH_REPORT_H
#define MATCH_REPORT_H

#include "match/tally.h"

/* Prints the tables to standard output. */
void report_print(const Tally *tally);

#endif
