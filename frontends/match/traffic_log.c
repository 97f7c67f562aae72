#include "match/traffic_log.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"

static FILE *file;
static const char *file_path;
static Microseconds opened_at;
static atomic_int failure; /* an error number */

bool traffic_log_open(const char *path, Error *error) {
    file_path = path;
    opened_at = clock_now();
    file = fopen(path, "ae");
    if (file)
        setvbuf(file, NULL, _IOLBF, 0); /* the last lines before a kill matter most */
    else
        failure = errno;
    return traffic_log_check(error);
}

void traffic_log_write(int worker, const char *engine, char direction, const char *text) {
    if (file && fprintf(file, "%.6f [%d] %s %c %s\n", clock_seconds(clock_now() - opened_at),
                        worker + 1, engine, direction, text) < 0)
        failure = errno;
}

bool traffic_log_check(Error *error) {
    return !failure || error_set(error, "cannot write %s: %s", file_path, strerror(failure));
}

void traffic_log_close(void) {
    if (file) fclose(file);
    file = NULL;
}
