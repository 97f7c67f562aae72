/* Standard output, whose first failure is remembered until someone can report it. */
#ifndef COMMON_OUTPUT_H
#define COMMON_OUTPUT_H

#include "base/error.h"

/* For every flush, since stdio keeps the fact of a failure but not its cause. */
void output_flush(void);

/* Flushes, and fails once anything printed has been lost. */
bool output_check(Error *error);

#endif
