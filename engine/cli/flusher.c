#include "cli/flusher.h"

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

#include "base/system.h"
#include "cli/progress.h"

/* Bursts stay well within the buffer, so that a run that is killed leaves no half line. */
enum { BUFFER_SIZE = 1 << 16, BURST_SIZE = BUFFER_SIZE / 2, DELAY_NANOSECONDS = 2000000 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t is_wanted = PTHREAD_COND_INITIALIZER;
static bool is_due;
static size_t unwritten;

void flusher_flush(void) {
    unwritten = 0;
    system_flush();
}

static void *flush_when_due(void *context UNUSED) {
    for (;;) {
        pthread_mutex_lock(&lock);
        while (!is_due) pthread_cond_wait(&is_wanted, &lock);
        is_due = false;
        pthread_mutex_unlock(&lock);
        nanosleep(&(struct timespec){.tv_nsec = DELAY_NANOSECONDS}, NULL);
        progress_pause();
        flusher_flush();
        progress_resume();
    }
    return NULL;
}

void flusher_start(void) {
    static char buffer[BUFFER_SIZE];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
}

void flusher_defer(size_t size) {
    static bool has_thread;
    bool is_first = unwritten == 0;
    if ((unwritten += size) > BURST_SIZE) flusher_flush();
    if (!is_first) return;
    if (!has_thread) pthread_detach(system_start_thread(flush_when_due, NULL));
    has_thread = true;
    pthread_mutex_lock(&lock);
    is_due = true;
    pthread_cond_signal(&is_wanted);
    pthread_mutex_unlock(&lock);
}
