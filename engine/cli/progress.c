#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/system.h"

enum { TICK_NANOSECONDS = 200000000, NANOSECONDS = 1000000000 };

static struct {
    pthread_mutex_t lock;
    pthread_cond_t finishing;
    pthread_t ticker;
    const char *unit; /* NULL without a job */
    Microseconds start;
    uint64_t done;
    double share;
    int shown; /* the length of the line on the screen */
} line = {.lock = PTHREAD_MUTEX_INITIALIZER, .finishing = PTHREAD_COND_INITIALIZER};

/* With spaces, since not every terminal knows the escape sequence. */
static void erase(void) {
    if (line.shown > 0) fprintf(stderr, "\r%*s\r", line.shown, "");
    line.shown = 0;
}

static int print_duration(double seconds) {
    long long whole = (long long)seconds;
    if (seconds < 60) return fprintf(stderr, "%.1f s", seconds);
    return fprintf(stderr, "%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

static void draw(const char *unit) {
    double elapsed = clock_seconds(clock_now() - line.start), share = line.share;
    erase();
    int length =
        fprintf(stderr, "%" PRIu64 " %s%s in ", line.done, unit, line.done == 1 ? "" : "s");
    length += print_duration(elapsed);
    if (share > 0 && line.unit) {
        length += fprintf(stderr, ", %d%%, about ", (int)(100 * share));
        length += print_duration(elapsed * (1 - share) / share);
        length += fprintf(stderr, " left");
    }
    line.shown = length;
}

static void *tick(void *context UNUSED) {
    pthread_mutex_lock(&line.lock);
    while (line.unit) {
        struct timespec due;
        clock_gettime(CLOCK_REALTIME, &due);
        due.tv_sec += (due.tv_nsec + TICK_NANOSECONDS) / NANOSECONDS;
        due.tv_nsec = (due.tv_nsec + TICK_NANOSECONDS) % NANOSECONDS;
        if (pthread_cond_timedwait(&line.finishing, &line.lock, &due) != 0 && line.unit)
            draw(line.unit);
    }
    pthread_mutex_unlock(&line.lock);
    return NULL;
}

void progress_start(const char *unit) {
    if (!isatty(STDERR_FILENO)) return;
    progress_update(0, 0);
    line.unit = unit;
    line.start = clock_now();
    line.ticker = system_start_thread(tick, NULL);
}

void progress_pause(void) {
    pthread_mutex_lock(&line.lock);
    erase();
}

void progress_resume(void) { pthread_mutex_unlock(&line.lock); }

void progress_update(uint64_t done, double share) {
    pthread_mutex_lock(&line.lock);
    line.done = done;
    line.share = share < 1 ? share : 1;
    pthread_mutex_unlock(&line.lock);
}

void progress_finish(void) {
    const char *unit = line.unit;
    if (!unit) return;
    pthread_mutex_lock(&line.lock);
    line.unit = NULL;
    pthread_cond_signal(&line.finishing);
    pthread_mutex_unlock(&line.lock);
    pthread_join(line.ticker, NULL);
    draw(unit);
    fputc('\n', stderr);
    line.shown = 0;
}

void progress_follow(const char *unit, uint64_t done, uint64_t total) {
    if (total == 0) return;
    if (done == 0) progress_start(unit);
    progress_update(done, (double)done / (double)total);
    if (done == total) progress_finish();
}
