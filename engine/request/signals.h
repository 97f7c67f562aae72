/* How long work is steered from outside. */
#ifndef REQUEST_SIGNALS_H
#define REQUEST_SIGNALS_H

#include <stdatomic.h>
#include <stdbool.h>

typedef struct Signals {
    atomic_bool stop;
    atomic_bool pondering; /* the time limits start to run when this is false */
    /* May be NULL. Each working thread calls it every thousand nodes or so, which lets a program
     * without a second thread set the others. */
    void (*listen)(struct Signals *signals);
} Signals;

#endif
