#include "cli/progress.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/system.h"

enum { TICK_NANOSECONDS = 200000000, NANOSECONDS = 1000000000 };

struct Progress {
    const char *unit;
    Microseconds start;
    pthread_t ticker;

    pthread_mutex_t lock;
    pthread_cond_t finishing;
    bool finished;
    uint64_t done;
    double share;
    int shown; /* the length of the line on the screen */
};

/* With spaces, since not every terminal knows the escape sequence. */
static void erase(Progress *progress) {
    if (progress->shown > 0) fprintf(stderr, "\r%*s\r", progress->shown, "");
    progress->shown = 0;
}

static int print_duration(double seconds) {
    long long whole = (long long)seconds;
    if (seconds < 60) return fprintf(stderr, "%.1f s", seconds);
    return fprintf(stderr, "%lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

static void draw(Progress *progress) {
    double elapsed = clock_seconds(clock_now() - progress->start), share = progress->share;
    erase(progress);
    int length = fprintf(stderr, "%" PRIu64 " %s%s in ", progress->done, progress->unit,
                         progress->done == 1 ? "" : "s");
    length += print_duration(elapsed);
    if (share > 0 && !progress->finished) {
        length += fprintf(stderr, ", %d%%, about ", (int)(100 * share));
        length += print_duration(elapsed * (1 - share) / share);
        length += fprintf(stderr, " left");
    }
    progress->shown = length;
}

static void *tick(void *context) {
    Progress *progress = context;
    pthread_mutex_lock(&progress->lock);
    while (!progress->finished) {
        struct timespec due;
        clock_gettime(CLOCK_REALTIME, &due);
        due.tv_sec += (due.tv_nsec + TICK_NANOSECONDS) / NANOSECONDS;
        due.tv_nsec = (due.tv_nsec + TICK_NANOSECONDS) % NANOSECONDS;
        if (pthread_cond_timedwait(&progress->finishing, &progress->lock, &due) != 0)
            draw(progress);
    }
    pthread_mutex_unlock(&progress->lock);
    return NULL;
}

Progress *progress_start(const char *unit) {
    if (!isatty(STDERR_FILENO)) return NULL;
    Progress *progress = malloc(sizeof *progress);
    if (!progress) system_fail("out of memory");
    *progress = (Progress){.unit = unit, .start = clock_now()};
    pthread_mutex_init(&progress->lock, NULL);
    pthread_cond_init(&progress->finishing, NULL);
    progress->ticker = system_start_thread(tick, progress);
    return progress;
}

void progress_pause(Progress *progress) {
    if (!progress) return;
    pthread_mutex_lock(&progress->lock);
    erase(progress);
}

void progress_resume(Progress *progress) {
    if (progress) pthread_mutex_unlock(&progress->lock);
}

void progress_update(Progress *progress, uint64_t done, double share) {
    if (!progress) return;
    pthread_mutex_lock(&progress->lock);
    progress->done = done;
    progress->share = share < 1 ? share : 1;
    pthread_mutex_unlock(&progress->lock);
}

void progress_finish(Progress *progress) {
    if (!progress) return;
    pthread_mutex_lock(&progress->lock);
    progress->finished = true;
    pthread_cond_signal(&progress->finishing);
    pthread_mutex_unlock(&progress->lock);
    pthread_join(progress->ticker, NULL);
    draw(progress);
    fputc('\n', stderr);
    pthread_cond_destroy(&progress->finishing);
    pthread_mutex_destroy(&progress->lock);
    free(progress);
}
