/* The results for people. */
#ifndef MATCH_REPORT_H
#define MATCH_REPORT_H

#include "match/totals.h"

/* Prints the tables to standard output. */
void report_print(const Totals *totals);

/* Only the judge's table, for totals without games. The engines keep their order. */
void report_print_accuracy(const Totals *totals);

/* Only the standings, cut to fit a terminal of that size. Returns the lines that it has printed. */
int report_print_live(const Totals *totals, int rows, int columns);

#endif
