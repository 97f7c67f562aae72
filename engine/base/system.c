#define _GNU_SOURCE /* for sched_getaffinity */
#include "base/system.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

/* A thread may solve, and a proof on the largest boards takes up to 13 KiB for each ply. */
enum { STACK_SIZE = 4 << 20 };

void system_fail(const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&cause, format, arguments);
    va_end(arguments);
    flockfile(stderr); /* for good: of two threads that fail, one speaks */
    fprintf(stderr, PROGRAM_NAME ": %s\n", cause.text);
    _Exit(EXIT_FAILURE);
}

void system_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        system_fail("cannot write the output: %s", strerror(errno));
}

int system_processors(void) {
#ifdef CPU_COUNT /* which heeds taskset and Slurm */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

int system_try_thread(pthread_t *thread, void *(*run)(void *), void *context) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int failure = pthread_create(thread, &attributes, run, context);
    pthread_attr_destroy(&attributes);
    return failure;
}

pthread_t system_start_thread(void *(*run)(void *), void *context) {
    pthread_t thread;
    int failure = system_try_thread(&thread, run, context);
    if (failure) system_fail("cannot start a thread: %s", strerror(failure));
    return thread;
}

typedef struct {
    void (*on_gone)(void *);
    void *context;
} Watch;

static void *watch_output(void *argument) {
    const Watch *watch = argument;
    /* POSIX reports a hang-up unasked, but macOS watches a descriptor only if some event is named.
     */
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLHUP};
    while (poll(&output, 1, -1) < 0 && errno == EINTR) continue;
    if (output.revents & (POLLERR | POLLHUP)) watch->on_gone(watch->context);
    return NULL;
}

void system_watch_output(void (*on_gone)(void *), void *context) {
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode)) return; /* files stay */
    static Watch watch;
    watch = (Watch){on_gone, context};
    pthread_detach(system_start_thread(watch_output, &watch));
}
