/* -use-affinity: each concurrent game keeps to processors of its own. */
#ifndef MATCH_AFFINITY_H
#define MATCH_AFFINITY_H

#include "base/flags.h"

enum { MAX_PROCESSORS = 1024 };

typedef struct {
    int count; /* 0 without the flag */
    int processors[MAX_PROCESSORS];
} Affinity;

/* Reads a list such as "3,5,7-11", or without one takes all that this program may use. */
FlagReader affinity_read;

/* Binds the calling thread, and the engines that it starts from now on, to the `share` processors
 * of one game. Does nothing without the flag. */
bool affinity_bind(const Affinity *affinity, int game, int share, Error *error);

#endif
