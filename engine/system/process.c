#include "system/process.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "rules/error.h"

/* A thread may solve, and a proof on the largest boards takes up to 13 KiB for each ply. */
enum { STACK_SIZE = 4 << 20 };

void process_fail(const char *format, ...) {
    Error cause;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&cause, format, arguments);
    va_end(arguments);
    flockfile(stderr); /* for good: of two threads that fail, one speaks */
    fprintf(stderr, PROGRAM_NAME ": %s\n", cause.text);
    _Exit(EXIT_FAILURE);
}

void process_flush(void) {
    if (fflush(stdout) != 0 || ferror(stdout))
        process_fail("cannot write the output: %s", strerror(errno));
}

pthread_t process_start_thread(void *(*run)(void *), void *context) {
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    int failure = pthread_create(&thread, &attributes, run, context);
    pthread_attr_destroy(&attributes);
    if (failure) process_fail("cannot start a thread: %s", strerror(failure));
    return thread;
}

typedef struct {
    void (*on_gone)(void *);
    void *context;
} Watch;

static void *watch_output(void *argument) {
    const Watch *watch = argument;
    /* With no events asked for, only an error or a hang-up ends the wait. */
    struct pollfd output = {.fd = STDOUT_FILENO};
    while (poll(&output, 1, -1) < 0 && errno == EINTR) continue;
    if (output.revents & (POLLERR | POLLHUP)) watch->on_gone(watch->context);
    return NULL;
}

void process_watch_output(void (*on_gone)(void *), void *context) {
    struct stat output;
    if (fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode)) return; /* files stay */
    static Watch watch;
    watch = (Watch){on_gone, context};
    pthread_detach(process_start_thread(watch_output, &watch));
}

double process_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
