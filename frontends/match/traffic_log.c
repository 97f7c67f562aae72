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

/* A bot's turn has several lines. */
void traffic_log_write(int game, const char *engine, char direction, const char *text) {
    if (!file) return;
    char label[24] = "-";
    if (game) sprintf(label, "game %d", game);
    do {
        int length = (int)strcspn(text, "\n");
        if (fprintf(file, "%.6f [%s] %s %c %.*s\n", clock_seconds(clock_now() - opened_at), label,
                    engine, direction, length, text) < 0)
            failure = errno;
        text += length;
    } while (*text++);
}

bool traffic_log_check(Error *error) {
    return !failure || error_set(error, "cannot write %s: %s", file_path, strerror(failure));
}

void traffic_log_close(void) {
    if (file) fclose(file);
    file = NULL;
}
