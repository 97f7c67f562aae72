/* Time for deadlines: microseconds on a clock that is never set. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

typedef int64_t Microseconds;

#define MILLISECOND INT64_C(1000)
#define SECOND INT64_C(1000000)

static inline Microseconds clock_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static inline double clock_seconds(Microseconds time) { return (double)time / SECOND; }

#endif
